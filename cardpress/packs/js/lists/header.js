// What is known of the names of columns. Twin of packs/lists/header.py.

import DIALECTS from "../dialects.js";
import { matches, rewrite } from "./dialects.js";
import { strip } from "./counting.js";
import { cellOf } from "./rows.js";

/** @import {HeaderWord} from "../dialects.js" */
/** @import {Cell} from "./rows.js" */

const WORDS = new Map(Object.entries(DIALECTS.headers));
/** @type {HeaderWord} */
const UNKNOWN = { kind: "", sure: false, ranks: {} };

/**
 * What is known of a column with this name. With `sure`, only sure names are known.
 * @param {Cell} cell
 */
export function headerWord(cell, sure = false) {
  if (cell.literal || !cell.text || cell.text.length > 40) return UNKNOWN;
  const name = rewrite("header_name", cell.text.toLowerCase());
  const word = WORDS.get(name) ?? WORDS.get(name.replace(/s$/, "")) ?? UNKNOWN;
  return word.sure || !sure ? word : UNKNOWN;
}

/** @param {HeaderWord} word */
export const namesField = (word) => Object.keys(word.ranks).length > 0;

/**
 * Only a language's column can hold either the words or their clues.
 * @param {HeaderWord} word
 */
export const isLanguage = ({ ranks }) => "text" in ranks && "clue" in ranks;

/**
 * Whether the cells name two different kinds of column, which entries rarely do.
 * @param {Cell[]} cells
 */
export const isHeader = (cells, sure = false) =>
  new Set(cells.map((cell) => headerWord(cell, sure).kind).filter(Boolean)).size > 1;

/** @param {string} line @param {string} separator */
export const splitNames = (line, separator) =>
  line
    .slice(0, 2000)
    .split(separator)
    .map((name) => cellOf(strip(name, "\"' ")));

/** @param {string[]} names Two of them. */
export const sameName = (...names) =>
  new Set(names.map((name) => rewrite("header_name", name.toLowerCase()).replace(/s$/, "")))
    .size === 1 || names.every(matches("week_header"));
