// Excel's workbooks. Twin of packs/lists/formats/office/xlsx.py.

import { SIZES, rewrite } from "../../dialects.js";
import { joinRuns } from "../raised.js";
import { CellFormats } from "./cell-formats.js";
import { attribute, find, findAll, valueAt } from "./xml.js";

/** @import {Workbook} from "../sheets.js" */
/** @import {Package} from "./package.js" */

const TRUE = ["1", "true"];
const MILLISECONDS_A_DAY = 86_400_000;

/**
 * @param {Package} zip
 * @param {string} path
 * @param {Element} main
 * @param {Workbook} book
 */
export async function readXlsx(zip, path, main, book) {
  const related = await zip.related(path);
  const styles = await zip.part(related.get("styles") ?? "xl/styles.xml");
  const shared = await zip.part(related.get("sharedStrings") ?? "xl/sharedStrings.xml");
  const strings = findAll(shared, "si").map(stringOf);
  const formats = new CellFormats();
  formats.ids = findAll(styles, "cellXfs/xf").map((style) => +attribute(style, "numFmtId"));
  for (const one of findAll(styles, "numFmts/numFmt"))
    formats.codes.set(+attribute(one, "numFmtId"), attribute(one, "formatCode"));
  formats.is1904 = TRUE.includes(valueAt(main, "workbookPr", "date1904"));
  const visible = findAll(main, "sheets/sheet").filter(
    (one) => attribute(one, "state", "visible") === "visible",
  );
  for (const about of visible.slice(0, SIZES.most_sheets)) {
    const page = await zip.part(related.get(attribute(about, "id")));
    addSheet(attribute(about, "name"), page, strings, formats, book);
  }
  return book;
}

/**
 * @param {string} name
 * @param {Element} page
 * @param {string[]} strings
 * @param {CellFormats} formats
 * @param {Workbook} book
 */
function addSheet(name, page, strings, formats, book) {
  const spans = findAll(page, "cols/col")
    .filter(isHidden)
    .map((one) => [+attribute(one, "min") - 1, +attribute(one, "max")]);
  const sheet = book.addSheet(name, spans);
  let line = 0;
  for (const row of findAll(page, "sheetData/row")) {
    line = +attribute(row, "r") || line + 1;
    const cells = [];
    let column = -1;
    for (const cell of findAll(row, "c")) {
      column = (columnNumber(attribute(cell, "r")) || column + 2) - 1;
      const value = valueOf(cell, strings, formats.is1904);
      if (value === undefined || Number.isNaN(value)) throw new Error("no such value");
      if (value !== null) cells.push(formats.shown(column, value, +attribute(cell, "s")));
      else if (find(cell, "f") && !isHidden(row))
        sheet.uncomputed.push(attribute(cell, "r", `A${line}`));
    }
    if (!book.addRow(line, cells, isHidden(row))) break;
  }
}

/** @param {Element} element */
const isHidden = (element) => TRUE.includes(attribute(element, "hidden"));

/** @param {string} address */
const columnNumber = (address) =>
  [...(/^[A-Z]{1,3}/.exec(address)?.[0] ?? "")].reduce(
    (sum, letter) => 26 * sum + letter.charCodeAt(0) - 64,
    0,
  );

/**
 * @param {Element} cell
 * @param {string[]} strings
 * @param {boolean} is1904
 */
function valueOf(cell, strings, is1904) {
  const [kind, stored] = [attribute(cell, "t") || "n", find(cell, "v")?.textContent ?? ""];
  if (kind === "str" || kind === "inlineStr") {
    const inline = find(cell, "is");
    return inline ? stringOf(inline) : rewrite("cell_text", stored);
  }
  if (!stored.trim()) return null;
  if (kind === "s") return strings[+stored];
  if (kind === "b") return TRUE.includes(stored) ? "TRUE" : "FALSE";
  if (kind === "d") return days(stored, is1904);
  return kind === "n" ? +stored : stored;
}

/**
 * Strict files write a date or a time in ISO's way, where others count days.
 * @param {string} written
 * @param {boolean} is1904
 */
function days(written, is1904) {
  const start = is1904 ? "1904-01-01" : "1899-12-30";
  const whole = written[4] === "-" ? written : `${start}T${written.replace(/^T/, "")}`;
  const moment = Date.parse(whole.replace(/(T[0-9:.]+).*/, "$1Z"));
  return (moment - Date.parse(start)) / MILLISECONDS_A_DAY;
}

/**
 * Without the pronunciation that Excel stores beside Japanese text.
 * @param {Element} holder
 */
function stringOf(holder) {
  const runs = [holder, ...findAll(holder, "r")].map((run) => ({
    text: find(run, "t")?.textContent ?? "",
    position: valueAt(run, "rPr/vertAlign"),
  }));
  return rewrite("cell_text", joinRuns(runs));
}
