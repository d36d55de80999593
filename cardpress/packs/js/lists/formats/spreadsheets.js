// The cells of .xlsx and .ods files, as the person who saved them saw them.
// Twin of packs/lists/formats/xlsx.py and ods.py.

import { SIZES } from "../dialects.js";
import { format, is_date } from "../../../../libraries/js/office.js";
import { LIMITS, tooManyCells } from "../rows.js";
import { Workbook } from "./sheets.js";
import { range } from "../../model.js";

// Excel's own formats for dates have these numbers.
const DATE_FORMATS = [14, 15, 16, 17, 22];

/** @param {Element} parent @param {string} name */
export const all = (parent, name) => [...parent.getElementsByTagNameNS("*", name)];

/** @param {Element | undefined} parent @param {string[]} names */
export const children = (parent, ...names) =>
  [...(parent?.children ?? [])].filter((child) => names.includes(child.localName));

/**
 * In any namespace, or "".
 * @param {Element | null | undefined} element
 * @param {string} name
 */
export const attribute = (element, name) =>
  [...(element?.attributes ?? [])].find((one) => one.localName === name)?.value ?? "";

/** @param {Element} element @param {string} name */
const isSet = (element, name) => ["1", "true"].includes(attribute(element, name));

/** Without the reading aids of Japanese text. @param {Element} holder */
const stringOf = (holder) =>
  all(holder, "t")
    .filter((part) => part.parentElement?.localName !== "rPh")
    .map((part) => part.textContent)
    .join("")
    // A workbook spells control characters, such as a carriage return, as _x000D_.
    .replace(/_x00[01][0-9A-F]_/g, " ");

/** @param {(name: string) => Element} part */
export function readXlsx(part, classList = false) {
  const [main, styles] = [part("xl/workbook.xml"), part("xl/styles.xml")];
  const strings = all(part("xl/sharedStrings.xml"), "si").map(stringOf);
  const targets = new Map(
    all(part("xl/_rels/workbook.xml.rels"), "Relationship").map((one) => [
      attribute(one, "Id"),
      attribute(one, "Target"),
    ]),
  );
  const codes = new Map(
    all(styles, "numFmt").map((one) => [
      attribute(one, "numFmtId"),
      attribute(one, "formatCode").slice(0, 255),
    ]),
  );
  const formats = children(all(styles, "cellXfs")[0], "xf").map(
    (one) => codes.get(attribute(one, "numFmtId")) ?? Number(attribute(one, "numFmtId")),
  );
  const date1904 = all(main, "workbookPr").some((one) => isSet(one, "date1904"));

  /** @param {Element} cell */
  function shown(cell) {
    const [type, value] = [attribute(cell, "t"), children(cell, "v")[0]?.textContent ?? ""];
    if (type === "inlineStr") return { text: stringOf(cell) };
    if (type === "s" && value) return { text: strings[Number(value)] };
    if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE" };
    if (!value || (type && type !== "n")) return { text: value };
    const code = formats[Number(attribute(cell, "s"))] ?? 0;
    const isDate =
      Number(value) >= 1 &&
      (typeof code === "string"
        ? is_date(code) && /[dy]/i.test(code)
        : DATE_FORMATS.includes(code));
    return { text: shownNumber(Number(value), code, date1904), isDate };
  }

  const book = new Workbook(classList);
  const visible = all(main, "sheet").filter((one) => !/hidden/i.test(attribute(one, "state")));
  // Each part is read once, however many sheets name it.
  const pages = new Map(
    visible.map((one) => [targets.get(attribute(one, "id")) ?? "", attribute(one, "name")]),
  );
  for (const [target, name] of [...pages].slice(0, SIZES.most_sheets)) {
    const page = part(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    const hidden = all(page, "col").filter((column) => isSet(column, "hidden"));
    const sheet = book.addSheet(
      name,
      hidden.map((one) => [Number(attribute(one, "min")) - 1, Number(attribute(one, "max"))]),
    );
    let line = 0;
    for (const row of all(page, "row")) {
      line = Number(attribute(row, "r")) || line + 1;
      let column = -1;
      const cells = children(row, "c").map((cell) => {
        const letters = [...(/^[A-Z]{1,3}/.exec(attribute(cell, "r"))?.[0] ?? "")];
        column =
          (letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) || column + 2) -
          1;
        const found = shown(cell);
        const unsaved =
          !found.text && children(cell, "f").length && !/str/i.test(attribute(cell, "t"));
        if (unsaved && !isSet(row, "hidden"))
          sheet.uncomputed.push(attribute(cell, "r") || `A${line}`);
        return { column, ...found };
      });
      if (!book.addRow(line, cells, isSet(row, "hidden"))) break;
    }
  }
  return book;
}

/** @param {number} value @param {string | number} code @param {boolean} date1904 */
function shownNumber(value, code, date1904) {
  // The library turns a long whole number into 1.23E+11, and gives the standard date a short year.
  if ([0, 49, "General"].includes(code) && Number.isSafeInteger(value)) return String(value);
  try {
    return format(code === 14 || code === "mm-dd-yy" ? "m/d/yyyy" : code, value, { date1904 });
  } catch {
    return format("General", value);
  }
}

/** @param {Element} root */
export function readOds(root, classList = false) {
  const hiddenStyles = all(root, "table-properties")
    .filter((one) => attribute(one, "display") === "false")
    .map((one) => attribute(one.parentElement, "name"));
  const isHidden = (/** @type {Element} */ one) =>
    ["collapse", "filter"].includes(attribute(one, "visibility"));
  for (const space of root.querySelectorAll("s, tab, line-break"))
    space.textContent = space.localName === "line-break" ? "\n" : " ";
  const book = new Workbook(classList);
  for (const table of children(all(root, "spreadsheet")[0], "table").slice(0, SIZES.most_sheets)) {
    if (hiddenStyles.includes(attribute(table, "style-name"))) continue;
    const hidden = spans(all(table, "table-column"), "columns").filter(({ element }) =>
      isHidden(element),
    );
    book.addSheet(
      attribute(table, "name"),
      hidden.map(({ start, stop }) => [start, stop]),
    );
    for (const row of spans(all(table, "table-row"), "rows")) {
      const cells = spans(
        children(row.element, "table-cell", "covered-table-cell"),
        "columns",
      ).flatMap(({ element, start, stop }) => {
        const text = children(element, "p")
          .map((part) => part.textContent)
          .join("\n")
          .trim();
        if (text && stop > SIZES.last_sheet_column) throw tooManyCells(row.start + 1);
        const isDate = attribute(element, "value-type") === "date";
        return text ? range(start, stop).map((column) => ({ column, text, isDate })) : [];
      });
      // An empty row may stand for a million.
      for (let at = row.start; cells.length && at < row.stop; at++) {
        if (at - row.start > LIMITS.ITEMS || !book.addRow(at + 1, cells, isHidden(row.element)))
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
