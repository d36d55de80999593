// Hides words in a square of letters: each exactly once, and nothing unwanted beside them.

import { range } from "../../../packs/js/model.js";

/** @import { Chance } from "../../../game/js/chance.js" */

/**
 * @typedef {object} LetterGrid
 * @property {number} side
 * @property {string[]} letters Row by row.
 * @property {Map<string, number[]>} places The cells of each word, from its first letter.
 */

/** Steps across and down. */
// prettier-ignore
export const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1], [-1, 0], [0, -1], [-1, -1], [-1, 1]];
export const LARGEST_SIDE = 20;
const [TRIES, REFILLS] = [30, 40];

const reversed = (/** @type {string} */ word) => [...word].reverse().join("");

/**
 * Every run of cells in which a word is spelled within longer ones, as [that word, its indexes].
 * @param {string} word
 * @param {string[]} longer
 * @param {boolean} backward Whether it may be read backward.
 * @returns {[string, number[]][]}
 */
function runsWithin(word, longer, backward) {
  const forms = new Set(backward ? [word, reversed(word)] : [word]);
  return longer.flatMap((other) =>
    [...forms].flatMap((form) =>
      range(0, other.length)
        .filter((start) => other.startsWith(form, start))
        .map((start) => {
          const run = range(start, start + word.length);
          return /** @type {[string, number[]]} */ ([other, form === word ? run : run.reverse()]);
        }),
    ),
  );
}

/**
 * Null where the word would leave the grid.
 * @param {number} side
 * @param {number} start
 * @param {number[]} direction
 * @param {number} length
 */
function cellsFrom(side, start, [across, down], length) {
  const [x, y] = [
    (start % side) + across * (length - 1),
    Math.floor(start / side) + down * (length - 1),
  ];
  if (Math.min(x, y) < 0 || Math.max(x, y) >= side) return null;
  return range(0, length).map((step) => start + step * (across + down * side));
}

/**
 * Takes the directions in turn, so that all are used, and crosses other words now and then.
 * @param {string[]} words
 * @param {number} side
 * @param {number[][]} directions
 * @param {Chance} chance
 * @returns {LetterGrid | null}
 */
function placeAll(words, side, directions, chance) {
  const letters = Array(side * side).fill("");
  const places = new Map();
  const order = chance.shuffled(directions);
  for (const [turn, word] of words.entries()) {
    const crossings = (/** @type {number[]} */ cells) => cells.filter((one) => letters[one]).length;
    const fitting = (/** @type {number[]} */ direction) =>
      range(0, side * side).flatMap((start) => {
        const cells = cellsFrom(side, start, direction, word.length);
        const fits = cells?.every((cell, at) => ["", word[at]].includes(letters[cell]));
        return cells && fits && crossings(cells) <= word.length / 3 ? [cells] : [];
      });
    let choices = fitting(order[turn % order.length]);
    if (!choices.length) choices = order.flatMap(fitting);
    if (!choices.length) return null;
    const [cells] = chance.sample(choices, 4).sort((a, b) => crossings(b) - crossings(a));
    cells.forEach((cell, at) => (letters[cell] = word[at]));
    places.set(word, cells);
  }
  return { side, letters, places };
}

/** @typedef {Map<string, boolean>} Beginnings Every start of some texts, and whether it is a whole one. */

/** @param {string[]} texts @returns {Beginnings} */
function beginningsOf(texts) {
  const starts = texts.flatMap((text) => range(2, text.length).map((end) => text.slice(0, end)));
  const found = new Map(starts.map((start) => [start, false]));
  for (const text of texts) found.set(text, true);
  return found;
}

/**
 * The runs, in any direction, that spell one of the texts and are no part of a hidden word.
 * @param {LetterGrid} grid
 * @param {Beginnings} texts
 */
function accidents({ side, letters, places }, texts) {
  const hidden = [...places.values()];
  return range(0, side * side).flatMap((start) =>
    DIRECTIONS.flatMap((direction) => {
      const found = [];
      for (let length = 2, cells; (cells = cellsFrom(side, start, direction, length)); length++) {
        const isWhole = texts.get(cells.map((cell) => letters[cell]).join(""));
        if (isWhole === undefined) break;
        if (isWhole) found.push(cells);
      }
      return found.filter((run) => !hidden.some((word) => run.every((one) => word.includes(one))));
    }),
  );
}

/**
 * Fills the empty cells. False if the words themselves spell something unwanted between them.
 * @param {LetterGrid} grid
 * @param {string} filler
 * @param {Beginnings} unwanted
 * @param {Chance} chance
 */
function fill(grid, filler, unwanted, chance) {
  const free = new Set([...grid.letters.keys()].filter((cell) => !grid.letters[cell]));
  let changing = [...free];
  for (let refill = 0; refill < REFILLS; refill++) {
    for (const cell of changing) grid.letters[cell] = filler[chance.below(filler.length)];
    const runs = accidents(grid, unwanted).map((run) => run.filter((cell) => free.has(cell)));
    if (runs.some((run) => !run.length)) return false;
    if (!runs.length) return true;
    changing = runs.flat();
  }
  return false;
}

/**
 * A word that is part of one other is found inside it. One that is part of two cannot be there only
 * once, and gets no place. Null if no grid was found.
 * @param {string[]} words
 * @param {{directions: number[][], fullness: number, filler: string, rude: string[]}} form
 *   `fullness` is the share of the cells that the words should take.
 * @param {Chance} chance
 */
export function hideWords(words, { directions, fullness, filler, rude }, chance) {
  const backward = directions.some(([across]) => across < 0);
  /** @type {string[]} */
  const own = [];
  /** @type {Map<string, [string, number[]]>} */
  const nested = new Map();
  for (const word of [...new Set(words)].sort((a, b) => b.length - a.length)) {
    const runs = runsWithin(word, own, backward);
    if (!runs.length) own.push(word);
    else if (runs.length === 1) nested.set(word, runs[0]);
  }
  const unwanted = beginningsOf([...words, ...rude]);
  const least = Math.max(8, own[0].length, Math.ceil(Math.sqrt(own.join("").length / fullness)));
  for (const side of range(Math.min(least, LARGEST_SIDE), LARGEST_SIDE + 1)) {
    for (let tries = 0; tries < TRIES; tries++) {
      const grid = placeAll(own, side, directions, chance);
      if (!grid || !fill(grid, filler, unwanted, chance)) continue;
      for (const [word, [outer, run]] of nested)
        grid.places.set(
          word,
          run.map((at) => grid.places.get(outer)?.[at] ?? 0),
        );
      return grid;
    }
  }
  return null;
}
