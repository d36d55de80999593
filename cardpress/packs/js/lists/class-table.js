// A class list as a table, and the names in it. Twin of packs/lists/class_table.py.

import DIALECTS from "../dialects.js";
import { findHeader, hasNameHeader, holdsIds, kindOf } from "./class-header.js";
import { isSupport, readSupport, splitSupport, supportColumns } from "./class-support.js";
import { SEPARATORS, SIZES, keyOf, matches, pattern, rewrite } from "./dialects.js";
import { NO_OPTIONS } from "./reading.js";
import { count, mostly, occurrences } from "./counting.js";
import { LIMITS, cellAt, firstLines, rowOf, splitRows, usedColumns } from "./rows.js";
import { readSource } from "./formats/sources.js";

/** @import {Warn} from "./messages.js" */
/** @import {Row} from "./rows.js" */

const AS_CLASS_LIST = { sheet: true, classList: true };

/**
 * @param {string | import("./formats/sheets.js").Workbook} content
 * @param {Warn} warn
 */
export function classRows(content, suffix = "", warn = () => {}) {
  if (typeof content !== "string") {
    const { rows } = content.bestRows(warn, hasNameHeader);
    if (usedColumns(rows).length !== 1 || hasNameHeader(rows)) return rows;
    // A spreadsheet that expects another separator puts a CSV file's whole line in one cell.
    const lines = [];
    for (const { line, filled } of rows) lines[line - 1] = filled[0].text;
    content = lines.join("\n");
  } else if (["brackets", "yaml"].includes(keyOf(DIALECTS.suffixes, suffix))) {
    const { header, rows } = readSource(content, suffix, NO_OPTIONS, warn);
    return header?.filled.length ? [header, ...rows] : rows;
  }
  return splitClassList(rewrite("fences", content).replace(pattern("excel_hint"), ""));
}

/**
 * At the header's separator, or at tabs if every line has one, or else at any separator.
 * @param {string} text
 */
function splitClassList(text) {
  for (const separator of SEPARATORS.delimited) {
    const rows = splitRows(text, separator, AS_CLASS_LIST);
    if (findHeader(rows)?.filled[1]) return rows;
  }
  text = rewrite("typed", text);
  if (matches("aligned")(text) || mostly(firstLines(text), (line) => line.trim().includes("  ")))
    text = rewrite("aligned", text);
  if (mostly(firstLines(text), (line) => line.trim().includes("\t"), 1))
    return splitRows(text, "\t", AS_CLASS_LIST);
  const rows = splitRows(text, SEPARATORS.class_list, AS_CLASS_LIST);
  const [above, last] = [rows.slice(0, -1), rows.at(-1)];
  return last && above.every(isTitle) && listsNames(last, text.includes(", "))
    ? [...above, ...last.filled.map((cell) => rowOf(last.line, [cell]))]
    : rows;
}

/** @param {Row} row */
const isTitle = (row) =>
  ["not_a_player", "class_title"].some((name) => matches(name)(row.onlyText));

/**
 * Whether a lone line is "Ana, Tom, Wen" and not one child's record.
 * @param {Row} row
 * @param {boolean} spaced
 */
function listsNames(row, spaced) {
  const texts = row.filled.map(({ text }) => text);
  if (texts.every(matches("mailbox"))) return true;
  if (isSupport(texts[1] ?? "")) return false;
  const areAlike =
    spaced && texts.length > 2 && new Set(texts.map((text) => occurrences(text, " "))).size === 1;
  const ofRecord = texts.some(matches("record_cell")) || texts.some(matches("record_word"));
  return (areAlike || texts.length >= SIZES.fewest_names_on_a_line) && !ofRecord;
}

/**
 * The names that these columns make.
 * @param {Row | null} header
 * @param {Row[]} rows With the header, and what is above it.
 * @param {number[]} columns
 */
export function takeNames(header, rows, columns) {
  const body = rowsBelow(header, rows);
  const kinds = columns.map((at) => (header ? kindOf(cellAt(header, at).text) : ""));
  const before = usedColumns(body).filter(
    (at) => at < Math.max(...columns) && !columns.includes(at),
  );
  const ids = before.filter((at) => holdsIds(body, at));
  // With a cell too many or too few before the name, its column holds something else.
  const isShifted = (/** @type {Row} */ row) =>
    header
      ? ids.length < before.length && row.cells.slice(header.cells.length).some(({ text }) => text)
      : ids.some((at) => cellAt(row, at).text && !holdsIds([row], at));

  let found = rowsWithNames(body).flatMap((row) => {
    const texts = columns.map((at) => cellAt(row, at).text);
    const cells = nameCells(texts, kinds);
    const name = joinedName(cells.map((cell) => rewrite("beside_name", splitSupport(cell)[0])));
    const areHeaders = cells.every((cell) => !["", "unsure"].includes(kindOf(cell)));
    const isNoPlayer = areHeaders || cells.some(matches("not_a_player")) || isShifted(row);
    const fits = name && [...name].length <= LIMITS.NAME_CHARACTERS;
    return fits && !isNoPlayer ? { row, name, whole: joinedName(cells) } : [];
  });
  if (!mostly(found, ({ whole }) => matches("class_title")(whole)))
    found = found.filter(({ whole }) => !matches("class_title")(whole));
  const used = new Set([header, ...found.map(({ row }) => row)]);
  const beside = supportColumns(header, body, columns);
  const support = found.map(({ row, whole }) =>
    readSupport([splitSupport(whole)[1], ...beside.map((at) => cellAt(row, at).text)]),
  );
  return {
    names: found.map(({ name }) => name),
    columnsLeftOut: count(
      usedColumns(header ? [header, ...body] : body),
      (at) => !columns.includes(at) && !beside.includes(at),
    ),
    linesLeftOut: rows.filter((row) => !used.has(row)).map(({ line }) => line),
    shortened: count(found, ({ name, whole }) => name !== whole),
    support: support.map(({ choices }) => choices),
    supportDropped: found.filter((_, at) => support[at].dropped).map(({ row }) => row.line),
  };
}

/**
 * @param {Row | null} header
 * @param {Row[]} rows
 */
export const rowsBelow = (header, rows) => (header ? rows.slice(rows.indexOf(header) + 1) : rows);

/**
 * A preferred name takes the place of the first name, or else of the whole name.
 * @param {string[]} texts
 * @param {string[]} kinds
 */
function nameCells(texts, kinds) {
  const replaced = kinds.includes("first") ? ["first"] : ["name", "full"];
  const preferred = texts.some((text, at) => text && kinds[at] === "preferred");
  return texts
    .filter((text, at) => text && !(preferred && replaced.includes(kinds[at])))
    .map((text) => rewrite("before_name", text.slice(0, LIMITS.ENTRY_CHARACTERS)));
}

/**
 * Without a part that another repeats, as "Ana Reyes" does "Ana".
 * @param {string[]} parts
 */
const joinedName = (parts) =>
  parts
    .filter(
      (part) => part && !parts.some((o) => o.startsWith(`${part} `) || o.endsWith(` ${part}`)),
    )
    .join(" ");

/** @param {Row[]} rows */
function rowsWithNames(rows) {
  const isData = rows.map((row) => matches("record_line")(row.onlyText));
  const starts = rows.filter((_, at) => isData[at + 1] && !isData[at]);
  return starts.length > 1 && mostly(isData, Boolean, 1 / 5) ? starts : rows;
}
