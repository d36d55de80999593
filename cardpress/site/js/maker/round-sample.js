// One card of a round, under its label, as it is in a book.

import { deal } from "../../../game/js/batch.js";
import { roundsOf } from "../../../game/js/rounds.js";
import { books } from "../../../printing/js/evening/books.js";
import { sheetsOf } from "../../../printing/js/sheets/paper.js";
import { loadTheme } from "../shared/library.js";

/**
 * The round's code, and a function that draws its first card.
 * @param {import("../../../printing/js/card/card.js").CardLayout} cardLayout The whole evening's.
 * @param {number} index
 */
export async function roundSample({ loaded, layout, ink }, index) {
  const round = roundsOf(loaded.pack)[index];
  const kit = { ...deal({ ...round.pack, cards: 1 }, loaded.seed), games: [] };
  const dealt = { ...round, kit, loaded: await loadTheme(round.pack, loaded.seed, ink) };
  const book = books(loaded, [dealt], [1], { layout, paper: layout.page, ink });
  const placements = [{ ...book.pages[0].placements[0], x: 0, y: 0 }];
  const pages = [{ size: layout.card, placements, cuts: [] }];
  return { code: kit.code, draw: () => sheetsOf({ ...book, pages })[0] };
}
