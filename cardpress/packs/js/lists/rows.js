// Rows of cells, which is what every list format is read into. Twin of packs/lists/rows.py.

import DECLARED from "../declared.js";
import { occurrences } from "./counting.js";
import { SIZES, pattern } from "./dialects.js";
import { refusal } from "./messages.js";
import { clean } from "../text.js";

/**
 * @typedef {{text: string, literal: boolean}} Cell A literal cell was typed in quotes.
 * @typedef {{line: number, cells: Cell[], filled: Cell[], onlyText: string, afterGap: boolean, isIndented?: boolean, isUnderlined?: boolean}} Row
 * @typedef {{line: number, text: string}} Heading
 */

/**
 * The rows of a file, and what its format says about them.
 * @typedef {object} SourceRows
 * @property {Row[]} rows
 * @property {boolean} [sheet] From a spreadsheet, where a header row is usual and quotes are no escape.
 * @property {boolean} [hasBars] Typed with "|", so every column is meant.
 * @property {boolean} [isExport] From a format that keeps its title, header and roles apart.
 * @property {string} [text] The lines of a text file, which may have to be cut in another way than its format did.
 * @property {boolean} [isGuess] Cut into columns at something that might be text.
 * @property {string} [title]
 * @property {Heading[]} [headings]
 * @property {Row} [header]
 * @property {string[]} [roles]
 */

/**
 * The rows of a list's entries, with its title, headings and header set apart.
 * @typedef {object} Table
 * @property {Row[]} rows
 * @property {string} title
 * @property {Heading[]} headings In order.
 * @property {Row | null} header
 * @property {boolean} named Whether the header names each column, rather than standing alone above the words.
 * @property {boolean} isExport
 * @property {string[]} roles The field that each column fills.
 */

/** @typedef {{roles: string[], everyCell: boolean, wholeLines: boolean, header: boolean, asked: string[]}} Options See packs/lists/options.py. */

export const LIMITS = DECLARED.limits;
export const LEFT_OUT = "-";
export const TOP_ROWS = SIZES.top_rows;
export const MOST_ROWS = LIMITS.ITEMS + TOP_ROWS;

/** @returns {Cell} */
export const cellOf = (text = "", literal = false) => ({ text, literal });

/** @param {string[]} texts */
export const cellsOf = (texts, literal = false) => texts.map((text) => cellOf(text, literal));

/** @param {number} line @param {Cell[]} cells @returns {Row} */
export function rowOf(line, cells, afterGap = false) {
  const filled = cells.filter((cell) => cell.text);
  const onlyText = filled.length === 1 && !filled[0].literal ? filled[0].text : "";
  return { line, cells, filled, onlyText, afterGap };
}

/** @param {Row} row @param {number} column */
export const cellAt = (row, column) => row.cells[column] ?? cellOf();

/**
 * Those that are not empty.
 * @param {Row[]} rows
 * @param {number} column
 */
export const textsIn = (rows, column) =>
  rows.map((row) => cellAt(row, column).text).filter(Boolean);

/**
 * The row with these cells in the place of one.
 * @param {Row} row
 * @param {number} column
 * @param {Cell[]} cells
 */
export function withCells(row, column, ...cells) {
  const before = Array.from({ length: column }, (_, at) => cellAt(row, at));
  return rowOf(row.line, [...before, ...cells, ...row.cells.slice(column + 1)], row.afterGap);
}

/**
 * A cell's text. A class list keeps a bar between its lines, as a note may follow a name.
 * @param {string} raw
 * @param {boolean} classList
 */
export const oneLine = (raw, classList) =>
  clean(classList ? raw.trim().replaceAll("\n", " | ") : raw);

/** @param {Row[]} rows */
export function usedColumns(rows) {
  const used = rows.flatMap(({ cells }) =>
    [...cells.keys()].filter((column) => cells[column].text),
  );
  return [...new Set(used)].sort((a, b) => a - b);
}

/**
 * The columns that hold anything, if only a name.
 * @param {Table} table
 */
export const shownColumns = ({ header, rows, named }) =>
  usedColumns(header && named ? [header, ...rows] : rows);

/** @param {string} role @param {string[]} roles */
export const columnsOf = (role, roles) => [...roles.keys()].filter((at) => roles[at] === role);

export const tooLarge = () => refusal(0, "list-too-large", { megabytes: LIMITS.FILE_BYTES / 1e6 });

/** @param {number} line */
export const tooManyCells = (line) =>
  refusal(line, "list-too-many-cells", { items: LIMITS.ITEMS, cells: LIMITS.TABLE_CELLS });

/**
 * Lines that are not empty, for formats that spend several lines on an entry.
 * @param {string} text
 */
export function* numberedLines(text) {
  let [line, at, total] = [1, 0, 0];
  for (const { 0: content, index } of text.matchAll(/[^\n]+/g)) {
    [line, at] = [line + occurrences(text.slice(at, index), "\n"), index];
    if (total++ > LIMITS.YAML_VALUES) throw tooManyCells(line);
    yield { line, content: content.trimEnd() };
  }
}

/** Lines that are not blank, without their indents. @param {string} text */
export function firstLines(text) {
  const lines = [];
  for (const [line] of text.matchAll(/[^ \t\n][^\n]*/g)) if (lines.push(line) >= MOST_ROWS) break;
  return lines;
}

/**
 * The rows that are not empty, cut at any one of `separators`. With `spaced`, a bar separates
 * only between spaces.
 * @param {string} text
 * @param {string} separators
 */
export function splitRows(
  text,
  separators,
  { sheet = false, spaced = false, classList = false, line = 1 } = {},
) {
  const escaped = (/** @type {string} */ text) => text.replace(/[\\\]^-]/g, "\\$&");
  const cuts = [...separators].map((c) =>
    spaced && c === "|" ? pattern("spaced_bar").source : `[${escaped(c)}]`,
  );
  const end = [...cuts, "\n", "$"].join("|");
  const tabs = separators.includes("\t");
  // Only spreadsheets put line breaks in a cell. Elsewhere a stray quote must not join lines.
  const inside = sheet ? '[^"]*' : tabs ? '[^"\t]*' : '[^"\n]*';
  const pad = tabs ? " *" : "[ \t]*";
  const inQuotes = new RegExp(`${pad}"(${inside}(?:""${inside}){0,1000})"${pad}(${end})`, "y");
  const cellEnd = new RegExp(end, "g");
  const blank = new RegExp(`[ \t\n${escaped(separators)}]*`, "y");
  const rowEnd = new RegExp(`[ \t${escaped(separators)}]*(?:\n|$)`, "y");

  /** @type {Row[]} */
  const rows = [];
  let [at, total, gap] = [0, 0, false];
  const match = (/** @type {RegExp} */ pattern) => {
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
  for (;;) {
    const skipped = match(blank)?.[0] ?? "";
    if (at + skipped.length >= text.length) return rows;
    if (skipped.includes("\n")) {
      at += skipped.lastIndexOf("\n") + 1;
      line += occurrences(skipped, "\n");
      gap = true;
    }
    const start = at;
    const cells = [];
    for (;;) {
      const wrapped = match(inQuotes);
      const found = wrapped ?? /** @type {RegExpExecArray} */ (match(cellEnd));
      const cell = wrapped
        ? cellOf(oneLine(wrapped[1].replaceAll('""', '"'), classList), !sheet)
        : cellOf(clean(text.slice(at, found.index)));
      cells.push(cell);
      at = found.index + found[0].length;
      if (++total > LIMITS.TABLE_CELLS || rows.length >= MOST_ROWS) throw tooManyCells(line);
      if (["\n", ""].includes(found[wrapped ? 2 : 0])) break;
      if (cell.text && match(rowEnd)) {
        at = rowEnd.lastIndex;
        break;
      }
    }
    const row = {
      ...rowOf(line, cells, gap && rows.length > 0),
      isIndented: !sheet && " \t".includes(text[start]),
    };
    line += occurrences(text.slice(start, at), "\n");
    gap = !row.filled.length;
    if (!gap) rows.push(row);
  }
}
