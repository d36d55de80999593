// Twin of game/patterns.py.

import { PAGE_WORDS } from "../../messages/js/messages.js";
import DECLARED from "../../packs/js/declared.js";
import { PackRefusal, freeSquare, range } from "../../packs/js/model.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @typedef {number[]} Shape */
/** @typedef {(number | null)[]} Card */

const RULES = DECLARED.patterns;

/** @param {Pack} pack */
export const patternName = ({ traits, pattern }) =>
  Object.hasOwn(traits.patterns, pattern.name) ? traits.patterns[pattern.name] : pattern.name;

/** The pattern's name and aim, in a catalog's words. @param {Pack} pack */
export function ruleFor(pack, words = PAGE_WORDS) {
  if (pack.pattern.shapes.length) {
    return { label: pack.pattern.name, goal: words.text("game-own-goal") };
  }
  const pattern = patternName(pack);
  return {
    label: words.text("game-pattern", { pattern }),
    goal: words.text("game-goal", { pattern }),
  };
}

const isRestricted = (/** @type {Pack} */ pack) => Object.keys(pack.traits.patterns).length > 0;

/** The built-in patterns that suit a grid. @param {Pack} pack */
export const patternsFor = (pack) =>
  Object.keys(isRestricted(pack) ? pack.traits.patterns : RULES).filter((name) =>
    RULES[name].drawings.length
      ? RULES[name].drawings.some((rows) => fits(pack, rows))
      : name !== "x" || pack.rows === pack.columns,
  );

/**
 * Is a drawing the size of the grid?
 * @param {Pack} pack
 * @param {string[]} rows
 */
const fits = (pack, rows) =>
  rows.length === pack.rows && rows.every((row) => row.length === pack.columns);

/** @param {Pack} pack @returns {Shape[]} */
export function lines({ rows, columns: width, traits }) {
  const size = rows * width;
  const found = range(0, size, width).map((start) => range(start, start + width));
  if (traits.columnsWin) found.push(...range(0, width).map((start) => range(start, size, width)));
  if (rows === width) found.push(range(0, size, width + 1), range(width - 1, size - 1, width - 1));
  return found;
}

/** @param {Pack} pack @returns {Shape[]} */
export function shapes(pack) {
  const { name, shapes: own } = pack.pattern;
  if (own.length && !isRestricted(pack)) return own.map((rows) => drawn(pack, rows));
  if (own.length || !patternsFor(pack).includes(name)) throw unsuited();
  const rule = RULES[name];
  if (rule.drawings.length) {
    return rule.drawings.filter((rows) => fits(pack, rows)).map((rows) => drawn(pack, rows));
  }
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
    squares.filter((square) => rule.strokes.some((stroke) => onStroke(pack, square)[stroke])),
  ];
}

const unsuited = () => new PackRefusal("pattern", "game-pattern-unsuited");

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
  if (!fits(pack, rows) || shape.every((square) => square === freeSquare(pack))) throw unsuited();
  return shape;
}

/** @param {Card} card @param {Shape} shape */
export const held = (card, shape) =>
  shape.map((square) => card[square]).filter((item) => item !== null);
