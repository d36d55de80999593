// Finds the row that names the columns. Twin of packs/lists/header.py.

import DIALECTS from "../dialects.js";
import { matches, rewrite } from "./dialects.js";
import { count, occurrences, strip } from "./counting.js";
import { TOP_ROWS, cellOf } from "./rows.js";

/** @import {HeaderWord} from "../dialects.js" */
/** @import {Warn} from "./messages.js" */
/** @import {Cell, Row, SourceRows} from "./rows.js" */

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

/** @param {string} text */
export function isCapitalized(text) {
  const [first = ""] = text;
  return first !== first.toLowerCase();
}

/** @param {string} text */
export const startsSmall = (text) => /^\p{Lowercase}/u.test(text);

/**
 * Whether the row starts with a capital and hardly any below it does.
 * @param {Row} row
 * @param {Row[]} below
 */
export function isCapitalizedAlone(row, below) {
  const capitals = count(below, (other) => isCapitalized(other.filled[0].text));
  return isCapitalized(row.filled[0].text) && below.length >= 3 && 5 * capitals <= below.length;
}

/**
 * The header's index, or -1.
 * @param {Row[]} rows
 * @param {SourceRows} source
 */
export const headerOfTwoNames = (rows, source) =>
  rows.slice(0, TOP_ROWS).findIndex((row, index) => {
    const below = rows.slice(index + 1);
    const first = rows.slice(0, index).every((above) => mayStandAbove(above, row));
    // Further down, "question | answer" may be an entry, so something must set it apart.
    if (isHeader(row.cells, true) && (first || row.afterGap || isCapitalizedAlone(row, below)))
      return true;
    // A typed "name | type" is an entry, and so is each row of a list of languages.
    const isTypedEntry = source.hasBars && startsSmall(row.cells[0].text);
    return (
      first && below.length && !isTypedEntry && isHeader(row.cells) && !isHeader(below[0].cells)
    );
  });

/**
 * The header's index, or -1.
 * @param {Row[]} rows
 * @param {boolean} sheet
 * @param {Warn} warn
 */
export function headerOfOneName(rows, sheet, warn) {
  for (const [index, row] of rows.slice(0, TOP_ROWS).entries()) {
    if (hasOneName(row, rows.slice(index + 1), sheet) && isMeantAsHeader(rows, index, sheet, warn))
      return index;
    if (row.filled.length > 1) break;
  }
  return -1;
}

/** @param {Row} row @param {Row} header */
const mayStandAbove = (row, header) =>
  row.filled.length < header.filled.length || row.filled[0].text.endsWith(":");

/** @param {Row} row @param {Row[]} below @param {boolean} sheet */
function hasOneName(row, below, sheet) {
  const sure = !(sheet && isCapitalized(row.filled[0].text));
  const words = row.filled.map((cell) => headerWord(cell, sure));
  if (words.length === 1) {
    const wideRows = count(below, (other) => other.filled.length > 1);
    return words[0].kind === "text" && 2 * wideRows < below.length;
  }
  if (!below.length) return false;
  const short = row.filled.every((cell) => occurrences(cell.text, " ") < 3 && !cell.literal);
  // "French, Paris" above "German, Berlin" is an entry.
  const isLikeNextRow =
    namesField(headerWord(below[0].filled[0])) && !words.some((word) => word.sure);
  return short && !isLikeNextRow && words.some(namesField);
}

/**
 * Whether one known name is meant as a header. "word" and "answer" are also words.
 * @param {Row[]} rows
 * @param {number} index
 * @param {boolean} sheet
 * @param {Warn} warn
 */
function isMeantAsHeader(rows, index, sheet, warn) {
  const row = rows[index];
  const [name] = row.filled;
  const [isWide, capital] = [row.filled.length > 1, isCapitalized(name.text)];
  const above = rows.slice(0, index).map((other) => other.filled[0].text);
  const underTitle = index > 0 && index <= 3 && isCapitalized(above[0]);
  const isWellPlaced =
    above.every(matches("remark")) ||
    (underTitle &&
      (row.afterGap || (sheet && (isWide || capital || above[index - 1].includes(" ")))));
  const sure = isWide || headerWord(name).sure;
  if (!isWellPlaced || (index && !sure)) return false;
  if (isCapitalizedAlone(row, rows.slice(index + 1))) return true;
  if (sheet && sure) {
    warn(row.line, "list-read-as-header", { text: name.text });
    return true;
  }
  if (!row.onlyText.endsWith(":")) warn(row.line, "list-could-be-header", { text: name.text });
  return false;
}
