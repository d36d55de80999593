// An evening's program: the theme's card as a poster, with the rounds in place of its squares.

import { CardLayout } from "../card/card.js";
import { find, findAll, measureUnseen } from "../../../basics/js/dom.js";
import { Pieces } from "../printable.js";
import { wholePage } from "../sheets/sheet.js";
import { RoundLabel } from "./round-label.js";

/** @import { Round } from "../../../game/js/rounds.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Printable } from "../printable.js" */

const TALLEST_ROW = 140;
const SHORTEST_ROW = 48;

/**
 * The theme's card at full size and with nothing on its board, and where that board is.
 * @param {LoadedTheme} loaded
 * @param {import("../sheets/sheet.js").Layout} layout
 * @param {string} ink
 */
function poster(loaded, layout, ink) {
  const node = new CardLayout(loaded, { ...layout, paper: "" }, ink, true).frame();
  for (const foot of findAll(node, ".foot")) foot.style.cssText = "height: 0; visibility: hidden";
  const [whole, board] = measureUnseen(node, () =>
    [node, find(node, ".board")].map((part) => part.getBoundingClientRect()),
  );
  find(node, ".board").style.visibility = "hidden";
  const [left, top] = [board.left - whole.left, board.top - whole.top];
  return { node, left, top, width: board.width, height: board.height };
}

/**
 * @param {LoadedTheme} loaded
 * @param {Round[]} rounds
 * @param {import("../order.js").Order} order
 * @returns {Printable}
 */
export function program(loaded, rounds, { paper, ink }) {
  const { pack, cardWords: words } = loaded;
  const layout = wholePage(paper);
  const { margin } = layout;
  const { node, ...board } = poster(loaded, layout, ink);
  const columns = board.height / rounds.length < SHORTEST_ROW ? 2 : 1;
  const rows = Math.ceil(rounds.length / columns);
  const gap = rows > 14 ? 1 : rows > 6 ? 5 : 14;
  const box = {
    width: Math.floor((board.width - 6 * (columns - 1)) / columns),
    height: Math.min(TALLEST_ROW, Math.floor((board.height + gap) / rows - gap)),
  };
  const top = margin + board.top + (board.height + gap - rows * (box.height + gap)) / 2;

  const pieces = new Pieces(loaded.theme);
  const labels = rounds.map((round, index) => {
    const label = new RoundLabel(loaded, round, box, { ink, words, pale: true });
    const what = pieces.add(label.node, [box.width, box.height]);
    const x = margin + board.left + Math.floor(index / rows) * (box.width + 6);
    return { what, x, y: top + (index % rows) * (box.height + gap) };
  });
  const placements = [{ what: pieces.add(node, layout.card), x: margin, y: margin }, ...labels];
  const title = words.text("round-program-title", { title: pack.title });
  const pages = [{ size: layout.page, placements, cuts: [] }];
  return { title, language: pack.language, pieces, pages };
}
