// Workbooks of Excel 97 to 2003. Twin of packs/lists/formats/office/xls.py.

import { SIZES } from "../../dialects.js";
import { refusal } from "../../messages.js";
import { LIMITS, tooManyCells } from "../../rows.js";
import { joinRuns } from "../raised.js";
import { CellFormats } from "./cell-formats.js";
import { findStream } from "./container.js";
import { tooLargeUnpacked } from "./package.js";
import { recordsFrom } from "./xls-records.js";

/** @import {Workbook} from "../sheets.js" */
/** @import {XlsRecord} from "./xls-records.js" */

const [PASSWORD, FROM_1904, FONT, FORMAT, STYLE, SHEET, STRINGS] = [
  0x2f, 0x22, 0x31, 0x41e, 0xe0, 0x85, 0xfc,
];
const [ROW, COLUMNS, FORMULA, FORMULA_TEXT] = [0x208, 0x7d, 0x06, 0x207];
const [SHARED_TEXT, TEXT, RICH_TEXT] = [0xfd, 0x204, 0xd6];
const [NUMBER, SHORT_NUMBER, SHORT_NUMBERS, TRUTH_OR_ERROR] = [0x203, 0x27e, 0xbd, 0x205];
/** @type {Record<number, string>} */
const ERRORS = { 0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!" };

/**
 * @param {Uint8Array} bytes
 * @param {Workbook} book
 */
export function readXls(bytes, book) {
  const stream = workbookStream(bytes);
  const { sheets, strings, formats } = readSettings(stream);
  for (const [start, name] of [...sheets].slice(0, SIZES.most_sheets)) {
    const { rows, hiddenRows, hiddenColumns } = readSheet(stream, start, strings, book);
    book.addSheet(name, hiddenColumns);
    for (const [at, row] of [...rows].sort(([a], [b]) => a - b)) {
      const cells = row.flatMap(({ value, style }, column) => formats.shown(column, value, style));
      if (!book.addRow(at + 1, cells, hiddenRows.has(at))) break;
    }
  }
  return book;
}

/** @param {Uint8Array} bytes */
function workbookStream(bytes) {
  // A locked .xlsx or .docx is in the old kind of file too.
  const { name, content } = findStream(bytes, ["encryptedpackage", "workbook"]);
  if (name !== "workbook") throw refusal(0, name ? "list-password" : "list-old-office");
  if (content.length > LIMITS.WORKBOOK_BYTES) throw tooLargeUnpacked(LIMITS.WORKBOOK_BYTES);
  return new DataView(content.buffer, 0, content.length);
}

/** @param {DataView} stream */
function readSettings(stream) {
  const formats = new CellFormats();
  /** @type {Map<number, string>} The names of the visible sheets, by where they start. */
  const sheets = new Map();
  /** @type {string[]} */
  const strings = [];
  /** @type {string[]} Of each font. */
  const positions = [];
  for (const record of recordsFrom(stream, 0)) {
    const { kind } = record;
    if (kind === PASSWORD) throw refusal(0, "list-password");
    if (kind === FROM_1904) formats.is1904 = record.whole(2) === 1;
    if (kind === FORMAT) formats.codes.set(record.whole(2), record.string().text);
    if (kind === STYLE) formats.ids.push(record.skip(2).whole(2));
    // No font has the number 4.
    if (kind === FONT && positions.length === 4) positions.push("");
    if (kind === FONT) positions.push(["", "superscript", "subscript"][record.skip(8).whole(2)]);
    if (kind === SHEET) {
      const [start, isHiddenOrNoTable] = [record.whole(4), record.whole(2)];
      if (!isHiddenOrNoTable) sheets.set(start, record.string(1).text);
    }
    for (
      let count = kind === STRINGS ? record.skip(4).whole(4) : 0;
      count && record.hasMore;
      count--
    ) {
      const { text, fonts } = record.string();
      const runs = [{ start: 0, font: -1 }, ...fonts.sort((a, b) => a.start - b.start)].map(
        ({ start, font }, at) => ({
          text: text.slice(start, fonts[at]?.start),
          position: positions[font] ?? "",
        }),
      );
      strings.push(joinRuns(runs));
    }
  }
  return { sheets, strings, formats };
}

/**
 * @param {DataView} stream
 * @param {number} start
 * @param {string[]} strings
 * @param {Workbook} book
 */
function readSheet(stream, start, strings, book) {
  /** @type {Map<number, {value: string | number, style: number}[]>} */
  const rows = new Map();
  const [hiddenRows, hiddenColumns] = [new Set(), /** @type {number[][]} */ ([])];
  let [row, column, style, room] = [0, 0, 0, LIMITS.TABLE_CELLS - book.cells];
  const put = (/** @type {string | number} */ value) => {
    if (value === "") return;
    if (--room < 0) throw tooManyCells(row + 1);
    if (value === undefined || column > 255) throw new Error("no such cell");
    rows.set(row, Object.assign(rows.get(row) ?? [], { [column]: { value, style } }));
  };
  for (const record of recordsFrom(stream, start)) {
    const read = CELL_VALUES[record.kind];
    if (read) {
      [row, column] = [record.whole(2), record.whole(2)];
      for (; ; column++) {
        style = record.whole(2);
        put(read(record, strings));
        if (record.kind !== SHORT_NUMBERS || record.end - record.at < 6) break;
      }
    } else if (record.kind === FORMULA_TEXT) put(record.string().text);
    else if (record.kind === ROW) {
      const at = record.whole(2);
      if (record.skip(10).whole(1) & 0x20) hiddenRows.add(at);
    } else if (record.kind === COLUMNS) {
      const span = [record.whole(2), record.whole(2) + 1];
      if (record.skip(4).whole(1) & 1) hiddenColumns.push(span);
    }
  }
  return { rows, hiddenRows, hiddenColumns };
}

/**
 * @param {number} value
 * @param {number} isError
 */
const truthOrError = (value, isError) =>
  isError ? (ERRORS[value] ?? "#N/A") : value ? "TRUE" : "FALSE";

/** @type {Record<number, (record: XlsRecord, strings: string[]) => string | number>} */
const CELL_VALUES = {
  [SHARED_TEXT]: (record, strings) => strings[record.whole(4)],
  [TEXT]: (record) => record.string().text,
  [RICH_TEXT]: (record) => record.string().text,
  [NUMBER]: (record) => record.float(),
  [SHORT_NUMBER]: (record) => record.shortNumber(),
  [SHORT_NUMBERS]: (record) => record.shortNumber(),
  [TRUTH_OR_ERROR]: (record) => truthOrError(record.whole(1), record.whole(1)),
  [FORMULA]: (record) => {
    if (record.stream.getUint16(record.at + 6) !== 0xffff) return record.float();
    // A text follows in a record of its own.
    const [type, value] = [record.whole(2) & 0xff, record.whole(1)];
    return type === 1 || type === 2 ? truthOrError(value, type - 1) : "";
  },
};
