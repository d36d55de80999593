// Counters: the theme's characters on discs, in squares that straight cuts part.

import { trusted } from "../../../basics/js/dom.js";
import { range, squareCount } from "../../../packs/js/model.js";
import { area, box, inset, smallPrintOf } from "../decks/drawing.js";
import { Sheet } from "../sheets/sheet.js";
import { worksheetGame } from "../worksheets/worksheet.js";

/** @import { PageDrawing } from "../worksheets/page.js" */

const NAME = "counters";
const STYLE = { margin: 32, foot: 14 };

/**
 * The sheet with the largest squares of which it holds so many.
 * @param {number[]} paper
 * @param {number} perPage
 */
function sheetOf(paper, perPage) {
  for (let side = 200; ; side--) {
    const sheet = new Sheet(paper, [side, side], STYLE);
    if (sheet.perPage >= perPage) return sheet;
  }
}

/**
 * @param {PageDrawing} drawing
 * @param {number} side
 * @param {string} art
 */
function counter(drawing, side, art) {
  const disc = inset(area(0, 0, side, side), 4);
  const ring = inset(disc, side * 0.045);
  drawing.badge = inset(disc, side * 0.14);
  const picture = art
    ? box("kit-art deck-art", inset(disc, side * 0.16), trusted(art))
    : drawing.star()[1];
  const parts = () => [box("work-counter", disc), box("work-counter-face", ring), picture];
  return drawing.piece(`counter ${art}`, parts, [side, side]);
}

export default worksheetGame({
  name: NAME,
  copies: (pack, perPage) => Math.ceil((pack.cards * squareCount(pack)) / perPage),

  plan: (_, { perPage }) => ({
    pages(drawing) {
      const { loaded, deck, ink, catalog, paper } = drawing;
      const { left, right } = loaded.theme.art;
      const sheet = sheetOf(paper, perPage);
      const faces = [left || right, right || left].map((art) =>
        counter(drawing, sheet.card[0], art),
      );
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
