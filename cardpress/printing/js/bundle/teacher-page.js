// A bundle's first page: what is inside, and which pages to print how. Long notes run on to more.

import { element, measureUnseen, sized } from "../../../basics/js/dom.js";
import { homophonesIn } from "../../../game/js/sentences.js";
import DECLARED from "../../../packs/js/declared.js";
import { area, box } from "../decks/drawing.js";
import { notesOf } from "./notes.js";

/** @import { Catalog } from "../../../messages/js/messages.js" */
/** @import { Page, Placement, Printable } from "../printable.js" */
/** @import { PageDrawing } from "../worksheets/page.js" */
/** @import { DrawnActivity } from "./activities.js" */

/** As in css/worksheets.css: where a row has room for its picture. */
const PICTURE = { left: 44, width: 60 };

/**
 * @param {Catalog} words
 * @param {DrawnActivity} activity
 * @param {boolean} beginsDay
 * @param {(part: Printable) => string} pagesOf
 */
function rowOf(
  words,
  { name, title, day, minutes, copies, cards, kit, printing },
  beginsDay,
  pagesOf,
) {
  const isDuplex = printing.contents.sides === "duplex";
  const cell = (/** @type {string} */ text, small = "") =>
    element("div", "", element("b", "", text), element("small", "", small));
  const row = element(
    "div",
    "week-row",
    beginsDay ? element("div", "work-number", `${day}`) : element("div"),
    element("div"),
    cell(words.text(title), words.text(`bundle-about-${name}`)),
    cell(pagesOf(cards), kit ? words.text("bundle-key-at", { pages: pagesOf(kit) }) : ""),
    cell(
      words.text("bundle-copies", { copies }),
      words.text(isDuplex ? "bundle-two-sided" : "bundle-one-sided"),
    ),
    cell(minutes ? words.text("bundle-minutes", { minutes }) : ""),
  );
  row.classList.toggle("week-day", beginsDay);
  return row;
}

/**
 * What follows the table, in blocks.
 * @param {PageDrawing} drawing
 * @param {boolean} isCalled Whether the week has bingo.
 */
function remarks({ loaded: { pack }, catalog: words }, isCalled) {
  const alike = [...homophonesIn(pack).keys()]
    .filter(({ text, call, sentence, say }) => isCalled && call === text && !sentence && !say)
    .map(({ text }) => text);
  const warning = alike.length
    ? [words.text("bundle-sound-alike", { list: alike.join(", ") })]
    : [];
  const standards = pack.standards.length
    ? [words.text("bundle-standards", { list: pack.standards.join(", ") })]
    : [];
  const [first, ...notes] = notesOf(pack.notes);
  return [
    ...[words.text("bundle-how"), ...warning, ...standards].map((text) => element("p", "", text)),
    ...(first ? [element("div", "", element("h2", "", words.text("bundle-notes")), first)] : []),
    ...notes,
  ];
}

/**
 * A page, small, in the middle of a place.
 * @param {PageDrawing} drawing
 * @param {Page} page
 * @param {import("../decks/drawing.js").Area} place
 * @returns {Placement[]}
 */
function thumbnail(drawing, { size, placements }, { left, top, width, height }) {
  const scale = Math.min(width / size[0], height / size[1]);
  const [wide, high] = size.map((side) => side * scale);
  const paper = area(left + (width - wide) / 2, top + (height - high) / 2, wide, high);
  return [
    drawing.placed(box("week-paper", paper), paper),
    { what: placements, x: paper.left, y: paper.top, scale, isPicture: true },
  ];
}

/**
 * @param {PageDrawing} drawing
 * @param {DrawnActivity[]} activities
 * @param {Printable[]} parts All that follows these pages, in order.
 */
export function teacherPages(drawing, activities, parts) {
  const { catalog: words, loaded } = drawing;
  const heading = {
    name: words.text("deck-bundle"),
    task: words.text("bundle-for", { players: loaded.pack.cards }),
    tab: words.text("bundle-for-teacher"),
  };
  const room = drawing.room(heading, false);
  const body = (/** @type {HTMLElement[]} */ blocks) =>
    Object.assign(sized(element("div", "week", ...blocks), { width: room.width }), {
      lang: words.language,
    });

  /** The blocks of each page, for so many of these pages. @param {number} count */
  function laidOut(count) {
    /** @param {Printable} part */
    function pagesOf(part) {
      const before = parts
        .slice(0, parts.indexOf(part))
        .reduce((sum, one) => sum + one.pages.length, count);
      return [...new Set([before + 1, before + part.pages.length])].join("–");
    }
    const labels = ["day", "", "activity", "pages", "print", "time"].map((id) =>
      element("div", "", id && words.text(`bundle-${id}`)),
    );
    const rows = activities.map((one, at) =>
      rowOf(words, one, one.day !== activities[at - 1]?.day, pagesOf),
    );
    const blocks = [
      element("div", "week-row week-labels", ...labels),
      ...rows,
      ...remarks(
        drawing,
        activities.some(({ name }) => name === DECLARED.usualGame),
      ),
    ];
    const boxes = measureUnseen(drawing.themed([body(blocks)], drawing.size), () =>
      blocks.map(({ offsetTop, offsetHeight }) => ({ top: offsetTop, height: offsetHeight })),
    );
    /** @type {HTMLElement[][]} */
    const pages = [[]];
    let start = 0;
    boxes.forEach(({ top, height }, at) => {
      if (top > start && top + height - start > room.height) {
        start = top;
        pages.push([]);
      }
      pages[pages.length - 1].push(blocks[at]);
    });
    const last = boxes[boxes.length - 1];
    return { pages, rows: boxes.slice(1, rows.length + 1), depth: last.top + last.height };
  }

  const { pages, rows, depth } = laidOut(laidOut(1).pages.length);
  const pictures = activities.flatMap(({ cards }, at) => {
    const place = area(
      room.left + PICTURE.left,
      room.top + rows[at].top + 4,
      PICTURE.width,
      rows[at].height - 8,
    );
    return thumbnail(drawing, cards.pages[0], place);
  });
  const hasScenery = depth < drawing.room(heading).height;
  return pages.map((blocks, at) =>
    drawing.page(
      heading,
      [drawing.placed(body(blocks), room), ...(at ? [] : pictures)],
      hasScenery,
    ),
  );
}
