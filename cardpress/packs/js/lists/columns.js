// Gives each column its role: a field, or none. Twin of packs/lists/columns.py.

import DIALECTS from "../dialects.js";
import { matches } from "./dialects.js";
import { isEmoji } from "./emoji.js";
import { headerWord, isCapitalized } from "./header.js";
import { countsUp } from "./markers.js";
import { refusal } from "./messages.js";
import { mostly } from "./counting.js";
import { LEFT_OUT, cellAt, textsIn, usedColumns } from "./rows.js";
import { range } from "../model.js";

/** @import {Warn} from "./messages.js" */
/** @import {Row, SourceRows} from "./rows.js" */

/** The order of columns that have no header. */
export const UNNAMED_ROLES = ["text", "clue", "sentence", "picture"];

/** @param {Row} header @param {Row[]} rows @param {boolean} isExport @param {Warn} warn */
export function namedRoles(header, rows, isExport, warn) {
  const words = header.cells.map((cell) => headerWord(cell));
  /** @type {string[]} */
  const roles = Array(Math.max(...[header, ...rows].map((row) => row.cells.length))).fill(LEFT_OUT);
  for (const field of DIALECTS.fields) {
    const candidates = [...words.keys()]
      .filter((at) => field in words[at].ranks && roles[at] === LEFT_OUT)
      .filter((at) => field !== "picture" || !mostly(textsIn(rows, at), matches("not_a_picture")))
      .sort((a, b) => words[a].ranks[field] - words[b].ranks[field]);
    if (candidates.length) roles[candidates[0]] = field;
  }
  const used = usedColumns(rows);
  const unused = () => used.filter((at) => roles[at] === LEFT_OUT);
  if (!roles.includes("text")) {
    // The likeliest first: a column of no known kind.
    const kinds = ["", "artist", "note", ...(isExport ? ["clue"] : []), "other", "number"];
    const likely = kinds.flatMap((kind) => used.filter((at) => (words[at]?.kind ?? "") === kind));
    const [column] = [...likely, ...unused()];
    if (column === undefined) throw refusal(header.line, "list-no-word-column");
    roles[column] = "text";
    warn(header.line, "list-word-column-guessed", { column: column + 1 });
  }
  // A playlist has dozens of columns that nobody expects on a card.
  if (!words.some((word) => word.kind === "artist")) warnOfUnused(unused(), header, rows, warn);
  return roles;
}

/** @param {number[]} unused @param {Row} header @param {Row[]} rows @param {Warn} warn */
function warnOfUnused(unused, header, rows, warn) {
  const names = unused
    .map((at) => cellAt(header, at))
    .filter((cell) => cell.text && headerWord(cell).kind !== "number")
    .map((cell) => cell.text);
  if (names.length)
    warn(header.line, "list-columns-left-out", { text: names.join(", "), count: names.length });
  const unnamed = unused.filter((at) => !cellAt(header, at).text).slice(0, DIALECTS.fields.length);
  const column = unnamed.find((at) => !isNumbering(rows, at));
  if (column === undefined) return;
  const [row] = rowsWith(rows, column);
  warn(row.line, "list-cell-left-out", { text: cellAt(row, column).text });
}

/**
 * Text, clue, sentence and picture, in that order. Pictures are known anywhere.
 * @param {Row[]} rows
 * @param {SourceRows} source
 * @param {Warn} warn
 */
export function unnamedRoles(rows, { hasBars, sheet }, warn) {
  let used = usedColumns(rows);
  if (used.length > 1 && isNumbering(rows, used[0])) {
    if (/[.)]/.test(cellAt(rows[0], used[0]).text)) {
      used.shift();
    } else if (!hasBars) {
      used.shift();
      warn(rows[0].line, "list-row-numbers");
    }
  }
  const last = used[used.length - 1];
  // "cow | | A cow moos." skips the clue on purpose.
  if (hasBars) used = range(used[0], last + 1);
  if (used.length > UNNAMED_ROLES.length) {
    throw refusal(rowsWith(rows, last)[0].line, "list-too-many-columns", { count: used.length });
  }
  const picture = used.findLast((at) => used.length > 1 && holdsEmoji(rows, at));
  const others = used.filter((at) => at !== picture);
  if (others.length > 1 && !hasBars) {
    const [text, clues] = [cellAt(rows[0], others[0]).text, textsIn(rows, others[1])];
    if (sheet || isDoubtful(rows[0])) warn(rows[0].line, "list-no-header", { text });
    else if (mostly(clues, (clue) => !clue.includes(" ")))
      warn(rows[0].line, "list-words-or-clues", { text, clue: clues[0] });
  }
  return range(0, last + 1).map((at) =>
    at === picture ? "picture" : (UNNAMED_ROLES[others.indexOf(at)] ?? LEFT_OUT),
  );
}

/** The first column that holds more than row numbers or pictures. @param {Row[]} rows */
export function firstTextColumn(rows) {
  const used = usedColumns(rows).slice(0, DIALECTS.fields.length);
  return used.find((at) => !isNumbering(rows, at) && !holdsEmoji(rows, at)) ?? used[0];
}

/** @param {Row[]} rows @param {number} column */
const rowsWith = (rows, column) => rows.filter((row) => cellAt(row, column).text);

/** @param {Row[]} rows @param {number} column */
function isNumbering(rows, column) {
  const cells = rows.map((row) => cellAt(row, column));
  if (cells.some((cell) => cell.literal || !matches("row_number")(cell.text))) return false;
  const numbers = cells.map((cell) => parseInt(cell.text, 10));
  return numbers[0] <= 1 && countsUp(numbers);
}

/** @param {Row[]} rows @param {number} column */
function holdsEmoji(rows, column) {
  const cells = rowsWith(rows, column).map((row) => cellAt(row, column));
  return mostly(cells, (cell) => !cell.literal && isEmoji(cell.text), 1);
}

/**
 * Whether a pasted row may be an unknown header, or a numbered list in two columns.
 * @param {Row} first
 */
const isDoubtful = ({ filled }) =>
  isCapitalized(filled[0].text) || matches("number")(filled[filled.length - 1].text);
