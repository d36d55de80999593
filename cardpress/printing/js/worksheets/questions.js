// Numbered questions, each with a line for its answer. The key is the same page, filled in.

import { element } from "../../../basics/js/dom.js";
import { withoutSoftHyphens } from "../../../packs/js/model.js";
import { hasFigure } from "../card/figures.js";
import { unbreakable } from "../card/fitting.js";
import { shown as styled } from "../card/styled-text.js";
import { area, box, inset } from "../decks/drawing.js";
import { itemAs } from "../decks/faces.js";
import { at, evenGroups } from "./page.js";
import { baseline, ruledLines } from "./ruling.js";

/** @import { PageDrawing } from "./page.js" */
/** @import { Ruling } from "./ruling.js" */

/**
 * @typedef {object} Questions
 * @property {string} task The id of the message that says what to do.
 * @property {import("../decks/faces.js").Shown[]} list
 */

const [BANK, NUMBER, GAP, GUTTER, FIGURE_ROW] = [66, 26, 14, 48, 100];
/** In letters: the longest question that shares its row, and the longest answer for a word bank. */
const [SHORT, BANKED] = [16, 24];

/**
 * The answers to choose from, in alphabetical order.
 * @param {PageDrawing} drawing
 * @param {Questions["list"]} list
 * @param {import("../decks/drawing.js").Area} room The bank takes its top.
 */
function wordBank(drawing, list, room) {
  const { pack } = drawing.loaded;
  const place = { ...room, height: BANK - 10 };
  const items = list.map(({ index }) => pack.items[index]);
  items.sort((a, b) => a.text.localeCompare(b.text, pack.language));
  const words = new Set(items.map((item) => unbreakable(withoutSoftHyphens(styled(item)))));
  const text = drawing.words(
    "",
    [...words].join("\u00a0\u00a0\u00a0\u00a0 "),
    inset(place, 12, 5),
    "text",
    18,
  );
  return [box("work-plate", place), text].map((node, one) =>
    drawing.placed(node, one ? inset(place, 12, 5) : place),
  );
}

const longestOf = (/** @type {string[]} */ texts) => Math.max(...texts.map((text) => text.length));

/**
 * The indexes on each page, the rows of a column, a question's size, and the length of its line.
 * @param {import("../../../packs/js/model.js").Item[]} asked
 * @param {string[]} answers
 * @param {{width: number, height: number}} room
 * @param {Ruling} ruling
 */
function arranged(asked, answers, room, ruling) {
  const longest = longestOf(asked.map((item) => (hasFigure(item) ? "" : item.text)));
  const isShort = longest <= SHORT;
  const needed = Math.max(90, longestOf(answers) * ruling.letter + 16);
  const columns = isShort && needed < room.width / 4 ? 2 : 1;
  const width = (room.width + GUTTER) / columns - GUTTER;
  const line = Math.min(Math.max(needed, width * (columns > 1 ? 0.4 : 0.3)), width * 0.46);
  const lines = Math.min(6, Math.ceil(longest / ((width - line) / (ruling.type / 2))));
  const least = Math.max(
    ruling.row,
    asked.some(hasFigure) ? FIGURE_ROW : lines * ruling.type * 1.1 + 8,
  );
  const groups = evenGroups([...asked.keys()], columns * Math.floor(room.height / least));
  const rows = Math.ceil(groups[0].length / columns);
  const height = Math.floor(Math.min(room.height / rows, least * 1.7));
  return { groups, rows, width, height, line, isShort };
}

/**
 * @param {PageDrawing} drawing
 * @param {Questions} questions
 * @param {Ruling} ruling
 * @param {boolean} isKey
 */
export function questionPages(drawing, { task, list }, ruling, isKey) {
  const { catalog, loaded } = drawing;
  const { pack } = loaded;
  const heading = {
    name: catalog.text("deck-practice"),
    task: catalog.text(task),
    tab: isKey ? catalog.text("worksheet-key") : "",
    signed: true,
  };
  const answers = list.map(({ index }) => pack.items[index].text);
  const hasBank = longestOf(answers) <= BANKED && answers.some((text) => /\p{L}{2}/u.test(text));
  const whole = drawing.room(heading);
  const room = hasBank
    ? area(whole.left, whole.top + BANK, whole.width, whole.height - BANK)
    : whole;
  const asked = list.map((one) => itemAs(pack, one));
  const { groups, rows, width, height, line, isShort } = arranged(asked, answers, room, ruling);

  const question = area(NUMBER + 10, 3, width - line - NUMBER - 10 - GAP, height - 6);
  const faces = drawing.fitted(
    list,
    question,
    isShort ? 28 : ruling.type,
    isShort ? "work-end" : "work-start",
  );
  const answer = area(width - line, 0, line, height);
  const written = list.map(({ index }) => ({
    index,
    form: pack.items[index].figure ? "text" : "word",
  }));
  const hasFractions = answers.some((text) => /\d\/\d/.test(text));
  const filled = isKey
    ? drawing.fitted(written, inset(answer, 0, 2), hasFractions ? 32 : 22, "work-answer")
    : [];
  // A fraction is not written on a line.
  const blank = () =>
    hasFractions
      ? [box("work-tile", inset(answer, 1, 4))]
      : ruledLines(ruling, answer.left, line, height);
  const ruled = drawing.piece(`answer line ${task}`, blank, [Math.ceil(width) + 1, height]);
  const raised = hasFractions ? 2 : baseline(ruling, height) - height / 2 - 7;
  const badge = area(0, (height - NUMBER) / 2, NUMBER, NUMBER);

  return groups.map((group) => {
    const parts = group.map((one, place) => {
      const number = element("div", "work-number", `${one + 1}`);
      const [column, row] = [Math.floor(place / rows), place % rows];
      return at(
        { left: room.left + column * (width + GUTTER), top: room.top + row * height },
        drawing.placed(box("", badge, number), badge),
        at(question, faces[one]),
        ruled,
        ...(isKey ? [at({ left: answer.left, top: raised }, filled[one])] : []),
      );
    });
    const bank = hasBank
      ? wordBank(
          drawing,
          group.map((one) => list[one]),
          whole,
        )
      : [];
    return drawing.page(heading, [...bank, ...parts]);
  });
}
