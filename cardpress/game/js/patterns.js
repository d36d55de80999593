// Twin of game/patterns.py.

import { Refusal, freeSquare, range } from "../../packs/js/model.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @typedef {number[]} Shape */
/** @typedef {(number | null)[]} Card */
/** @typedef {{label: string, goal: string, lines?: number, strokes?: string[]}} Rule */

/** @type {Record<string, Rule>} */
export const RULES = {
  line: { label: "One line", goal: "Cover any full line.", lines: 1 },
  "two-lines": { label: "Two lines", goal: "Cover any two full lines.", lines: 2 },
  "four-corners": { label: "Four corners", goal: "Cover the four corners.", strokes: ["corners"] },
  x: { label: "Letter X", goal: "Cover both diagonals.", strokes: ["falling", "rising"] },
  t: { label: "Letter T", goal: "Cover the top row and the middle.", strokes: ["top", "middle"] },
  l: {
    label: "Letter L",
    goal: "Cover the first column and the bottom row.",
    strokes: ["left", "bottom"],
  },
  frame: {
    label: "Frame",
    goal: "Cover the whole edge.",
    strokes: ["top", "bottom", "left", "right"],
  },
  blackout: { label: "Blackout", goal: "Cover every square.", strokes: ["all"] },
};
const FULL_HOUSE = { label: "Full house", goal: "Cover all fifteen numbers." };

/** @param {Pack} pack */
export const patternName = (pack) =>
  pack.tickets && pack.pattern.name === "blackout" ? "full-house" : pack.pattern.name;

/** @param {Pack} pack @returns {Rule} */
export function ruleFor(pack) {
  if (pack.pattern.shapes.length) {
    return { label: pack.pattern.name, goal: "Cover the squares shown." };
  }
  return patternName(pack) === "full-house" ? FULL_HOUSE : RULES[pack.pattern.name];
}

/** The built-in patterns that suit a grid. @param {Pack} pack */
export const patternsFor = (pack) =>
  pack.tickets
    ? ["line", "two-lines", "blackout"]
    : Object.keys(RULES).filter((name) => name !== "x" || pack.rows === pack.columns);

/** @param {Pack} pack @returns {Shape[]} */
export function lines({ rows, columns: width, tickets }) {
  const size = rows * width;
  const found = range(0, size, width).map((start) => range(start, start + width));
  if (!tickets) found.push(...range(0, width).map((start) => range(start, size, width)));
  if (rows === width) found.push(range(0, size, width + 1), range(width - 1, size - 1, width - 1));
  return found;
}

/** @param {Pack} pack @returns {Shape[]} */
export function shapes(pack) {
  const { name, shapes: own } = pack.pattern;
  if (own.length && !pack.tickets) return own.map((rows) => drawn(pack, rows));
  if (own.length || !patternsFor(pack).includes(name)) throw unsuited();
  const rule = RULES[name];
  const all = lines(pack);
  if (rule.lines === 1) return all;
  if (rule.lines === 2) {
    return all.flatMap((first, index) =>
      all
        .slice(index + 1)
        .map((second) => [...new Set([...first, ...second])].sort((a, b) => a - b)),
    );
  }
  const squares = range(0, pack.rows * pack.columns);
  return [
    squares.filter((square) => rule.strokes?.some((stroke) => onStroke(pack, square)[stroke])),
  ];
}

const unsuited = () => new Refusal("This pattern does not suit the grid. Choose another.");

/** @param {Pack} pack @param {number} square @returns {Record<string, boolean>} */
function onStroke(pack, square) {
  const [row, column] = [Math.floor(square / pack.columns), square % pack.columns];
  const [lastRow, lastColumn] = [pack.rows - 1, pack.columns - 1];
  return {
    all: true,
    top: row === 0,
    bottom: row === lastRow,
    left: column === 0,
    right: column === lastColumn,
    middle: Math.abs(2 * column - lastColumn) <= 1,
    falling: row === column,
    rising: row + column === lastColumn,
    corners: row % lastRow === 0 && column % lastColumn === 0,
  };
}

/** @param {Pack} pack @param {string[]} rows */
function drawn(pack, rows) {
  const shape = [...rows.join("")].flatMap((mark, square) => (mark === "x" ? [square] : []));
  const fits = rows.length === pack.rows && rows.every((row) => row.length === pack.columns);
  if (!fits || shape.every((square) => square === freeSquare(pack))) throw unsuited();
  return shape;
}

/** @param {Card} card @param {Shape} shape */
export const held = (card, shape) =>
  shape.map((square) => card[square]).filter((item) => item !== null);
