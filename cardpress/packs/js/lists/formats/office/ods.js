// LibreOffice's spreadsheets, which store each cell's text as it is shown.
// Twin of packs/lists/formats/office/ods.py.

import { SIZES } from "../../dialects.js";
import { LIMITS, tooManyCells } from "../../rows.js";
import { joinRuns } from "../raised.js";
import { attribute, children, descendants, findAll, valueAt } from "./xml.js";
import { range } from "../../../model.js";

/** @typedef {(element: Element) => Element | undefined} StyleOf */

const SPACES = new Map(Object.entries({ s: " ", tab: " ", "line-break": "\n" }));
const VALUES = ["string-value", "value", "date-value", "boolean-value"];

/**
 * @param {Element} content
 * @param {import("../sheets.js").Workbook} book
 */
export function readOds(content, book) {
  const styles = new Map(
    findAll(content, "automatic-styles/style").map((style) => [attribute(style, "name"), style]),
  );
  /** @type {StyleOf} */
  const styleOf = (element) => styles.get(attribute(element, "style-name"));
  for (const table of findAll(content, "body/spreadsheet/table").slice(0, SIZES.most_sheets)) {
    if (valueAt(styleOf(table), "table-properties", "display") === "false") continue;
    const hidden = spans(descendants(table, "table-column"), "columns")
      .filter(({ element }) => isHidden(element))
      .map(({ start, stop }) => [start, stop]);
    book.addSheet(attribute(table, "name"), hidden);
    for (const { element, start, stop } of spans(descendants(table, "table-row"), "rows")) {
      const cells = cellsOf(element, styleOf, start + 1);
      // An empty row may stand for a million.
      for (let at = start; cells.length && at < stop; at++) {
        if (at - start > LIMITS.ITEMS || !book.addRow(at + 1, cells, isHidden(element)))
          throw tooManyCells(at + 1);
      }
    }
  }
  return book;
}

/**
 * Equal rows or columns are stored once, with a count.
 * @param {Element[]} elements
 * @param {string} unit
 */
function spans(elements, unit) {
  let stop = 0;
  return elements.map((element) => {
    const start = stop;
    stop += Math.max(1, Number(attribute(element, `number-${unit}-repeated`)) || 1);
    return { element, start, stop };
  });
}

/** @param {Element} element */
const isHidden = (element) => ["collapse", "filter"].includes(attribute(element, "visibility"));

/**
 * @param {Element} row
 * @param {StyleOf} styleOf
 * @param {number} line
 */
const cellsOf = (row, styleOf, line) =>
  spans(children(row), "columns").flatMap(({ element, start, stop }) => {
    const lines = findAll(element, "p").map((paragraph) => joinRuns(runsOf(paragraph, styleOf)));
    // Some programs store only the value.
    if (!lines.length)
      lines.push(VALUES.map((name) => attribute(element, name)).find(Boolean) ?? "");
    const text = lines.join("\n").trim();
    if (text && stop > SIZES.last_sheet_column) throw tooManyCells(line);
    const isDate = attribute(element, "value-type") === "date";
    return text ? range(start, stop).map((column) => ({ column, text, isDate })) : [];
  });

/**
 * @param {Node} node
 * @param {StyleOf} styleOf
 * @returns {import("../raised.js").Run[]}
 */
function runsOf(node, styleOf, position = "") {
  if (node instanceof Text) return [{ text: node.data, position }];
  if (!(node instanceof Element) || ["ruby-text", "annotation"].includes(node.localName)) return [];
  // Such as "super 58%" or "-33% 58%", where the second part is the size.
  const height = valueAt(styleOf(node), "text-properties", "text-position");
  if (/^(sub|-)/.test(height)) position = "subscript";
  else if (height) position = /^0+%/.test(height) ? "" : "superscript";
  const inner = [...node.childNodes].flatMap((child) => runsOf(child, styleOf, position));
  return [{ text: SPACES.get(node.localName) ?? "", position }, ...inner];
}
