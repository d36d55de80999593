// A spreadsheet's sheets as rows, whichever program saved them. Twin of packs/lists/formats/sheets.py.

import { matches } from "../dialects.js";
import { headerWord, isHeader } from "../header.js";
import { refusal } from "../messages.js";
import { maxBy } from "../counting.js";
import { LIMITS, MOST_ROWS, TOP_ROWS, cellOf, oneLine, rowOf, tooManyCells } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Cell, Row, SourceRows} from "../rows.js" */
/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {number[][]} hiddenColumns Each from a column up to, but not including, another.
 * @property {string[]} uncomputed Addresses of formulas that were saved without a value.
 * @property {Row[]} rows
 * @property {number[]} rowsLeftOut
 * @property {number} columnLeftOut
 * @property {{line: number, text: string}[]} dates
 */

/** Counts over all sheets, because rows and cells that are left out still take time. */
export class Workbook {
  /** @type {Sheet[]} */
  sheets = [];
  cells = 0;
  characters = 0;

  /** @param {boolean} classList */
  constructor(classList) {
    this.classList = classList;
  }

  /** @param {string} name @param {number[][]} hidden */
  addSheet(name, hidden) {
    this.sheets.push({
      name,
      hiddenColumns: hidden.slice(0, 100),
      uncomputed: [],
      rows: [],
      rowsLeftOut: [],
      columnLeftOut: 0,
      dates: [],
    });
    return this.sheets[this.sheets.length - 1];
  }

  /**
   * Whether the sheet has room for more.
   * @param {number} line
   * @param {{column: number, text: string, isDate?: boolean}[]} shown
   * @param {boolean} hidden
   */
  addRow(line, shown, hidden) {
    const sheet = this.sheets[this.sheets.length - 1];
    /** @type {Cell[]} */
    const cells = [];
    for (const { column, text: raw, isDate } of shown) {
      // One stored string can fill any number of cells.
      if ((this.characters += raw.length) > LIMITS.FILE_BYTES)
        throw refusal(line, "list-too-much-text", { megabytes: LIMITS.FILE_BYTES / 1e6 });
      const text = oneLine(raw, this.classList);
      if (!text) continue;
      if (++this.cells + column > LIMITS.TABLE_CELLS) throw tooManyCells(line);
      if (hidden) {
        sheet.rowsLeftOut.push(line);
        break;
      }
      if (sheet.hiddenColumns.some(([start, stop]) => start <= column && column < stop)) {
        sheet.columnLeftOut ||= column + 1;
        continue;
      }
      for (; cells.length < column; this.cells++) cells.push(cellOf());
      cells.push(cellOf(text));
      if (isDate && !matches("date")(text)) sheet.dates.push({ line, text });
    }
    const last = sheet.rows.at(-1);
    if (cells.length) sheet.rows.push(rowOf(line, cells, last && last.line < line - 1));
    return sheet.rows.length <= MOST_ROWS;
  }

  get filledSheets() {
    return this.sheets.filter((sheet) => sheet.rows.length || sheet.uncomputed.length);
  }

  /** The first with a header, or else the longest. */
  bestSheet(hasHeader = hasWordHeader) {
    const sheets = this.filledSheets;
    return sheets.find(({ rows }) => hasHeader(rows)) ?? maxBy(sheets, ({ rows }) => rows.length);
  }

  /** @param {Warn} warn @returns {SourceRows} */
  bestRows(warn, hasHeader = hasWordHeader) {
    const [sheet, count] = [this.bestSheet(hasHeader), this.filledSheets.length];
    if (count > 1) warn(0, "list-several-sheets", { count, text: sheet.name });
    return count ? checkedRows(sheet, warn) : { rows: [], sheet: true };
  }
}

/** @param {Sheet} sheet @param {Warn} warn @returns {SourceRows} */
export function checkedRows({ rows, uncomputed, rowsLeftOut, columnLeftOut, dates }, warn) {
  if (rows.length > MOST_ROWS) throw tooManyCells(rows[LIMITS.ITEMS].line);
  if (uncomputed.length) throw refusal(0, "list-no-saved-value", { cell: uncomputed[0] });
  if (rowsLeftOut.length) warn(rowsLeftOut[0], "list-hidden-rows", { count: rowsLeftOut.length });
  if (columnLeftOut) warn(0, "list-hidden-column", { column: columnLeftOut });
  if (dates.length) warn(dates[0].line, "list-date", { text: dates[0].text, count: dates.length });
  return { rows, sheet: true };
}

/** @param {Row[]} rows */
const hasWordHeader = (rows) =>
  rows.slice(0, TOP_ROWS).some((row) => isHeader(row.cells)) ||
  rows.slice(0, 3).some((row) => headerWord(row.filled[0], true).kind === "text");
