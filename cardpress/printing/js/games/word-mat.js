// A word mat: a tile for each entry, with its picture, and under it any clue or sentence.

import { hasClue, hasPicture } from "../../../game/js/deck-items.js";
import { range } from "../../../packs/js/model.js";
import { area, box, inset } from "../decks/drawing.js";
import { at, evenGroups } from "../worksheets/page.js";
import { refusePlainNumbers, worksheetGame } from "../worksheets/worksheet.js";

/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { PageDrawing } from "../worksheets/page.js" */

const NAME = "word-mat";
const GAP = 10;

const titleFor = (/** @type {Pack} */ { items }) =>
  items.every(({ text }) => /\d/.test(text)) ? "worksheet-fact-mat" : `deck-${NAME}`;

/**
 * The form that is shown large, and any that goes under it.
 * @param {Pack} pack
 * @param {number} index
 */
function formsOf(pack, index) {
  const item = pack.items[index];
  if (pack.traits.callsAreSums) return ["fact", ""];
  return ["square", hasClue(pack, index) ? "clue" : item.sentence ? "sentence" : ""];
}

/**
 * @param {PageDrawing} drawing
 * @param {number[]} items
 * @param {number} ratio The width that suits a tile best, for its height.
 */
function pageOf(drawing, items, ratio) {
  const { pack } = drawing.loaded;
  const name = drawing.catalog.text(titleFor(pack));
  const room = drawing.room({});
  const [{ columns, width, height }] = range(1, 7)
    .map((columns) => {
      const rows = Math.ceil(items.length / columns);
      const [width, height] = [(room.width + GAP) / columns, (room.height + GAP) / rows];
      const gaps = (rows * columns - items.length) / items.length;
      return { columns, width, height, cost: Math.abs(Math.log(width / height / ratio)) + gaps };
    })
    .sort((a, b) => a.cost - b.cost);
  const tile = area(0, 0, width - GAP, height - GAP);
  const inner = inset(tile, 10, 8);
  const forms = items.map((index) => formsOf(pack, index));
  const pictured = items.some((index) => hasPicture(pack, pack.items[index]));
  const isBrief = items.every(
    (index) => (pack.items[index].sentence ?? pack.items[index].call).length <= 40,
  );
  const share = forms.some(([, under]) => under) ? (pictured ? (isBrief ? 0.76 : 0.6) : 0.46) : 1;
  const upper = { ...inner, height: Math.round(inner.height * share) };
  const centered = { ...upper, top: (tile.height - upper.height) / 2 };
  const lower = area(
    inner.left,
    inner.top + upper.height + 2,
    inner.width,
    inner.height - upper.height - 2,
  );
  const [large, small] = [0, 1].map((line) =>
    items.flatMap((index, place) =>
      forms[place][line] ? { index, form: forms[place][line] } : [],
    ),
  );
  const [faces, unders] = [
    drawing.fitted(large, upper, share < 1 ? 32 : 46),
    drawing.fitted(small, lower, 17),
  ];

  const tiles = items.map((index, place) => {
    const [column, row] = [place % columns, Math.floor(place / columns)];
    // A last row that is short stands in the middle.
    const missing = Math.max(0, (row + 1) * columns - items.length);
    const under = unders[small.findIndex((one) => one.index === index)];
    return at(
      { left: room.left + (column + missing / 2) * width, top: room.top + row * height },
      drawing.placed(box(`work-tile ${(column + row) % 2 ? "" : "work-tinted"}`, tile), tile),
      at(under ? upper : centered, faces[place]),
      ...(under ? [at(lower, under)] : []),
    );
  });
  return drawing.page({ name }, tiles);
}

export default worksheetGame({
  name: NAME,

  plan(pack) {
    refusePlainNumbers(pack);
    const all = [...pack.items.keys()];
    const wordy = pack.items.some(
      ({ text, call, sentence = "" }) => (text + call + sentence).length > 60,
    );
    const pictured = pack.items.some((item) => hasPicture(pack, item));
    const hasTwoLines = all.some((index) => formsOf(pack, index)[1]);
    const most = wordy ? 15 : pictured || hasTwoLines ? 27 : 44;
    return {
      title: titleFor(pack),
      pages: (drawing) =>
        evenGroups(all, most).map((some) => pageOf(drawing, some, pictured ? 1.05 : 2.2)),
    };
  },
});
