// A Word document as lines of text. Twin of packs/lists/formats/office/docx.py.

import { count, maxBy } from "../../counting.js";
import { SIZES } from "../../dialects.js";
import { oneLine } from "../../rows.js";
import { Styles } from "./word-styles.js";
import { TextReader, UNREADABLE } from "./word-text.js";

/** @import {Warn} from "../../messages.js" */
/** @import {Block, Paragraph} from "./word-text.js" */

const HEADING = "# ";

/**
 * @param {import("./package.js").Package} zip
 * @param {string} path
 * @param {Element} main
 * @param {Warn} warn
 * @param {boolean} classList
 */
export async function readDocx(zip, path, main, warn, classList) {
  const related = await zip.related(path);
  const styles = new Styles(
    await zip.part(related.get("styles")),
    await zip.part(related.get("numbering")),
  );
  const blocks = new TextReader(styles).blocks(main);
  /** @type {string[][]} The lines before each table, and those after the last. */
  const gaps = [[]];
  const tables = [];
  const bodyStyle = bodyStyleOf(blocks);
  for (const block of blocks) {
    const rows = "rows" in block ? block.rows.flatMap((row) => rowLines(row, classList)) : [];
    if ("text" in block) gaps[tables.length].push(lineOf(block, bodyStyle));
    else if (rows.length) {
      tables.push(rows);
      gaps.push([]);
    }
  }
  let lines = gaps.flat();
  if (tables.flat().length > count(lines, (line) => line && !isHeading(line)))
    lines = tablesWithHeadings(tables, gaps, warn);
  else if (tables.length) warn(0, "list-table-left-out");
  const unread = lines.find((line) => line.includes(UNREADABLE))?.replaceAll(UNREADABLE, "…");
  // A class list's lines may be private.
  if (unread) warn(0, "list-equation-left-out", { text: classList ? "…" : unread });
  return lines.join("\n").replaceAll(UNREADABLE, "");
}

/** @param {string} line */
const isHeading = (line) => line.startsWith(HEADING);

/**
 * A heading's style that most lines have was chosen only for its large letters.
 * @param {Block[]} blocks
 */
function bodyStyleOf(blocks) {
  const styles = blocks.flatMap((block) =>
    "rows" in block ? block.rows.map(() => "") : block.text ? block.headingStyle : [],
  );
  // What most of them are is in the middle, once they are sorted.
  const middle = styles.sort()[styles.length >> 1];
  return 2 * count(styles, (style) => style === middle) > styles.length + 2 ? middle : "";
}

/**
 * @param {Paragraph} paragraph
 * @param {string} bodyStyle
 */
function lineOf({ text, headingStyle, bullet }, bodyStyle) {
  if (text && !["", bodyStyle].includes(headingStyle))
    return HEADING + text.replace(/[\n\t]/g, " ");
  return text && bullet + text;
}

/**
 * @param {string[][]} tables
 * @param {string[][]} gaps
 * @param {Warn} warn
 */
function tablesWithHeadings(tables, gaps, warn) {
  const kept = tables.map((_, at) => {
    const gap = gaps[at].filter(Boolean);
    if (gap.some(isHeading) || tables.length === 1) return gap.filter(isHeading);
    // Many people make a heading with bold letters, and no style.
    return gap.slice(-1).filter((line) => line.length <= SIZES.table_heading_characters);
  });
  const lines = gaps.flat().filter(Boolean);
  // The first line is the title, unless it heads a later table.
  if (lines.length && !kept.flat().includes(lines[0])) kept[0].unshift(lines[0]);
  if (lines.length > kept.flat().length) warn(0, "list-only-table");
  return tables.flatMap((rows, at) => [
    ...kept[at].map((line) => (isHeading(line) ? line : HEADING + line)),
    ...rows,
  ]);
}

/**
 * A row as one line, unless its cells are whole lists set side by side.
 * @param {Block[][]} row
 * @param {boolean} classList
 */
function rowLines(row, classList) {
  const cells = row.map((cell) =>
    textsOf(cell)
      .map((raw) => oneLine(raw, classList))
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

/**
 * @param {Block[]} blocks
 * @returns {string[]}
 */
const textsOf = (blocks) =>
  blocks.flatMap((block) => ("rows" in block ? textsOf(block.rows.flat(2)) : block.text));
