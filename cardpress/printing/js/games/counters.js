// Counters: the theme's characters on discs, in squares that straight cuts part.

import { trusted } from "../../../basics/js/dom.js";
import TYPES from "../../../game/js/game-types.js";
import { range, squareCount } from "../../../packs/js/model.js";
import { area, box, inset, smallPrintOf } from "../decks/drawing.js";
import { fannedOut } from "../decks/sample.js";
import { Sheet } from "../sheets/sheet.js";
import { worksheetGame } from "../worksheets/worksheet.js";

/** @import { PageDrawing } from "../worksheets/page.js" */

const NAME = "counters";
const { perPage: SIZES, usualPerPage } = TYPES.games[NAME];
const LARGEST = 200;
const STYLE = { margin: 32, foot: 14 };

/**
 * The sheet with the largest squares of which it holds so many.
 * @param {number[]} paper
 * @param {number} perPage
 */
function sheetOf(paper, perPage) {
  for (let side = LARGEST; ; side--) {
    const sheet = new Sheet(paper, [side, side], STYLE);
    if (sheet.perPage >= perPage) return sheet;
  }
}

/**
 * One for each of the theme's two characters.
 * @param {PageDrawing} drawing
 * @param {number} side
 */
function bothCounters(drawing, side) {
  const { left, right } = drawing.loaded.theme.art;
  return [left || right, right || left].map((art) => counter(drawing, side, art));
}

/**
 * @param {PageDrawing} drawing
 * @param {number} side
 * @param {string} art
 */
function counter(drawing, side, art) {
  const disc = inset(area(0, 0, side, side), 4);
  const ring = inset(disc, side * 0.045);
  const picture = art
    ? box("kit-art deck-art", inset(disc, side * 0.16), trusted(art))
    : drawing.star(inset(disc, side * 0.14))[1];
  const parts = () => [box("work-counter", disc), box("work-counter-face", ring), picture];
  return drawing.piece(`counter ${side} ${art}`, parts, [side, side]);
}

export default worksheetGame({
  name: NAME,
  // A counter must not reach into the next square.
  perPageFor: ({ columns, perPage }) =>
    columns < 5 && perPage <= 2 ? usualPerPage : Math.max(...SIZES),
  copies: (pack, perPage) => Math.ceil((pack.cards * squareCount(pack)) / perPage),

  plan: (_, { perPage }) => ({
    sample: (drawing) =>
      fannedOut(
        { ...drawing, size: [LARGEST, LARGEST] },
        bothCounters(drawing, LARGEST).map((one) => [one]),
      ),
    pages(drawing) {
      const { loaded, deck, ink, catalog, paper } = drawing;
      const sheet = sheetOf(paper, perPage);
      const faces = bothCounters(drawing, sheet.card[0]);
      // A row of each, so that two players can tell theirs apart.
      const cards = range(0, perPage).map((place) => ({
        front: [faces[Math.floor(place / sheet.lefts.length) % 2]],
      }));
      const text = `${catalog.text(`deck-${NAME}`)} · ${smallPrintOf(loaded, deck, ink, catalog)}`;
      const line = area(0, 0, paper[0] - 2 * STYLE.margin, 13);
      return sheet.pages(cards, { smallPrint: [drawing.smallPrint(text, line)] });
    },
  }),
});
