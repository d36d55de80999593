// Spreadsheets and documents: which kind a file is, and whether it is safe to unpack.
// Twin of packs/lists/formats/office.py and docx.py.

import { Unzip, UnzipInflate } from "../../../../libraries/js/office.js";
import { refusal } from "../messages.js";
import { maxBy, occurrences } from "../counting.js";
import { LIMITS, oneLine } from "../rows.js";
import { all, attribute, children, readOds, readXlsx } from "./spreadsheets.js";
import { Refusal } from "../../../../basics/js/refusal.js";

/** @import {Warn} from "../messages.js" */

// What unpacks from one piece is at most a thousand times its size.
const PIECE_BYTES = 4096;

/**
 * A spreadsheet's sheets, or a document's text.
 * @param {Uint8Array} bytes
 * @param {Warn} warn
 */
export function readOffice(bytes, warn, classList = false) {
  try {
    const parts = unpack(bytes);
    const part = (/** @type {string} */ name) => parse(parts.get(name.toLowerCase()) ?? "<none/>");
    if (parts.has("xl/workbook.xml")) return readXlsx(part, classList);
    if (parts.has("word/document.xml")) return readDocx(part("word/document.xml"), warn, classList);
    if (parts.get("mimetype")?.includes("opendocument.spreadsheet"))
      return readOds(part("content.xml"), classList);
  } catch (error) {
    throw error instanceof Refusal ? error : refusal(0, "list-damaged");
  }
  throw refusal(0, "list-unknown-archive");
}

/**
 * The text of each XML part. Sizes are counted as they come, since a file can lie.
 * @param {Uint8Array} bytes
 */
function unpack(bytes) {
  /** @type {Map<string, string>} */
  const parts = new Map();
  let [size, elements] = [0, 0];
  const archive = new Unzip((entry) => {
    const name = entry.name.toLowerCase();
    if (!/\.xml$|\.rels$|^mimetype$/.test(name)) return;
    const decoder = new TextDecoder();
    let text = "";
    entry.ondata = (error, piece, final) => {
      if (error) throw error;
      if ((size += piece.length) > LIMITS.WORKBOOK_BYTES) {
        throw refusal(0, "list-unpacked-too-large", { megabytes: LIMITS.WORKBOOK_BYTES / 1e6 });
      }
      text += decoder.decode(piece, { stream: !final });
      if (!final) return;
      elements += occurrences(text, "<") - occurrences(text, "</");
      if (elements > LIMITS.WORKBOOK_ELEMENTS) {
        throw refusal(0, "list-too-many-parts", {
          most: LIMITS.WORKBOOK_ELEMENTS,
          items: LIMITS.ITEMS,
        });
      }
      parts.set(name, text);
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  }
  return parts;
}

/** @param {string} xml */
function parse(xml) {
  if (xml.includes("<!DOCTYPE")) throw new Error("entities can expand without bound");
  const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
  if (root.localName === "parsererror" || all(root, "parsererror").length)
    throw new Error("not XML");
  return root;
}

/**
 * A Word document, as the text that copying from it would give.
 * @param {Element} root
 * @param {Warn} warn
 */
function readDocx(root, warn, classList = false) {
  const blocks = [...root.querySelectorAll("p, tr")].filter(
    (one) => !one.parentElement?.closest("p, tr"),
  );
  const lines = blocks.filter((one) => one.localName === "p").map(lineOf);
  const rows = blocks
    .filter((one) => one.localName === "tr")
    .flatMap((row) => tableLines(row, classList));
  const linesWithText = lines.filter(Boolean);
  if (rows.length <= linesWithText.length) {
    if (rows.length) warn(0, "list-table-left-out");
    return lines.join("\n");
  }
  if (linesWithText.length > 1) warn(0, "list-only-table");
  return [...linesWithText.slice(0, 1).map((line) => `# ${line.replace(/^# /, "")}`), ...rows].join(
    "\n",
  );
}

/** @type {Record<string, string>} */
const SIGNS = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };

/** With the runs of links and tracked insertions. @param {Element} paragraph */
const textOf = (paragraph) =>
  [...paragraph.querySelectorAll(":scope > r > *, :scope > :not(del) > r > *")]
    .map((part) => (part.localName === "t" ? part.textContent : (SIGNS[part.localName] ?? "")))
    .join("");

/** @param {Element} paragraph */
function lineOf(paragraph) {
  const text = textOf(paragraph).trim();
  const style = attribute(paragraph.querySelector(":scope > pPr > pStyle"), "val");
  if (text && /^(title|heading)/i.test(style)) return `# ${text}`;
  return text && (/^list/i.test(style) || paragraph.querySelector(":scope > pPr > numPr"))
    ? `• ${text}`
    : text;
}

/** A row as one line, unless its cells are whole lists set side by side. @param {Element} row */
function tableLines(row, classList = false) {
  const cells = children(row, "tc").map((cell) =>
    all(cell, "p")
      .map((part) => oneLine(textOf(part), classList))
      .filter(Boolean),
  );
  if (cells.every((cell) => cell.length > 2)) {
    if (!classList || !cells.length) return cells.flat();
    return maxBy(cells, (cell) => cell.length).map((_, at) =>
      cells.map((cell) => cell[at]).join("\t"),
    );
  }
  return cells.flat().length
    ? [cells.map((cell) => oneLine(cell.join("\n"), classList)).join("\t")]
    : [];
}
