// An evening's program: the theme's card as a poster, with the rounds in place of its squares.

import { CardLayout } from "../card/card.js";
import { copy, find, findAll, measureUnseen } from "../../../basics/js/dom.js";
import { RoundLabel } from "./round-label.js";

/** @import { Round } from "../../../game/js/rounds.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Piece, Printable } from "../printable.js" */

const MARGIN = 25;
const TALLEST_ROW = 140;
const SHORTEST_ROW = 48;

/**
 * The theme's card at full size and with nothing on its board, and where that board is.
 * @param {LoadedTheme} loaded
 * @param {number[]} paper
 * @param {string} ink
 */
function poster(loaded, paper, ink) {
  const card = paper.map((side) => Math.floor(side - 2 * MARGIN));
  const layout = { paper: "", per_page: 1, page: paper, card, shape: "tall", slots: [], cuts: [] };
  const node = copy(new CardLayout(loaded, layout, ink, true).template);
  for (const foot of findAll(node, ".foot")) foot.style.cssText = "height: 0; visibility: hidden";
  const [whole, board] = measureUnseen(node, () =>
    [node, find(node, ".board")].map((part) => part.getBoundingClientRect()),
  );
  find(node, ".board").style.visibility = "hidden";
  const [left, top] = [board.left - whole.left, board.top - whole.top];
  return { node, size: card, left, top, width: board.width, height: board.height };
}

/**
 * @param {LoadedTheme} loaded
 * @param {Round[]} rounds
 * @param {number[]} paper
 * @param {string} ink
 * @returns {Printable}
 */
export function program(loaded, rounds, paper, ink) {
  const { pack, cardWords: words } = loaded;
  const { node, size, ...board } = poster(loaded, paper, ink);
  const columns = board.height / rounds.length < SHORTEST_ROW ? 2 : 1;
  const rows = Math.ceil(rounds.length / columns);
  const gap = rows > 14 ? 1 : rows > 6 ? 5 : 14;
  const box = {
    width: Math.floor((board.width - 6 * (columns - 1)) / columns),
    height: Math.min(TALLEST_ROW, Math.floor((board.height + gap) / rows - gap)),
  };
  const top = MARGIN + board.top + (board.height + gap - rows * (box.height + gap)) / 2;

  /** @type {Map<string, Piece>} */
  const pieces = new Map([["program", { size, draw: () => copy(node) }]]);
  const labels = rounds.map((round, index) => {
    const what = `program round ${round.number}`;
    const draw = () => new RoundLabel(loaded, round, box, { ink, words, pale: true }).node;
    pieces.set(what, { size: [box.width, box.height], draw });
    const x = MARGIN + board.left + Math.floor(index / rows) * (box.width + 6);
    return { what, x, y: top + (index % rows) * (box.height + gap) };
  });
  const placements = [{ what: "program", x: MARGIN, y: MARGIN }, ...labels];
  const title = words.text("round-program-title", { title: pack.title });
  return {
    title,
    language: pack.language,
    ink,
    pieces,
    pages: [{ size: paper, placements, cuts: [] }],
  };
}
