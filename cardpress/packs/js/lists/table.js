// From rows to a title and entries, whatever held the rows. Twin of packs/lists/table.py.

import DIALECTS from "../dialects.js";
import { SIZES } from "./dialects.js";
import { UNNAMED_ROLES, namedRoles, unnamedRoles, firstTextColumn } from "./columns.js";
import { splitColumnAsAsked, splitWordsByGuess } from "./definitions.js";
import { splitPicture } from "./emoji.js";
import { headerOfOneName, headerOfTwoNames, isHeader } from "./header.js";
import { withoutMarkers } from "./markers.js";
import { refusal } from "./messages.js";
import { shortened } from "./counting.js";
import {
  LEFT_OUT,
  LIMITS,
  MOST_ROWS,
  cellAt,
  cellOf,
  rowOf,
  tooManyCells,
  usedColumns,
} from "./rows.js";
import { countTitleRows, titleOf, withoutHeadings, withoutDashedLines } from "./titles.js";
import { range } from "../model.js";

/** @import {Warn} from "./messages.js" */
/** @import {Cell, Options, Row, SourceRows} from "./rows.js" */
/**
 * @typedef {{title: string, header: Row | null, rows: Row[], named: boolean}} Layout
 *   A list with its title and header set apart. With `named`, the header names each column.
 * @typedef {{line: number, fields: Record<string, Cell>}} EntryCells
 */

/** @param {SourceRows} source @param {Options} options @param {Warn} warn @returns {Layout} */
export function findLayout(source, options, warn) {
  if (source.isExport) {
    const { title = "", header = null, rows } = source;
    return { title, header, rows, named: Boolean(header) };
  }
  let rows = oneRowAsColumn(withoutDashedLines(source.rows));
  let index = headerOfTwoNames(rows, source);
  if (index < 0 && options.header && rows.length) {
    const firstWide = rows.findIndex((row) => row.filled.length > 1);
    index = Math.max(0, firstWide);
  }
  if (index < 0 && !(options.everyCell && usedColumns(rows).length > 1)) {
    index = headerOfOneName(rows, Boolean(source.sheet), warn);
  }
  const header = index < 0 ? null : rows[index];
  const above = header ? index : countTitleRows(rows, warn);
  const title = titleOf(rows.slice(0, above), warn);
  rows = rows.slice(above + (header ? 1 : 0));
  if (!source.sheet) rows = withoutHeadings(rows, warn);
  if (header && header.filled.length > 1) {
    // Lists that were joined, or printed on several pages, repeat their header.
    const names = JSON.stringify(header.filled);
    rows = rows.filter((row) => JSON.stringify(row.filled) !== names);
    return { title, header, rows, named: true };
  }
  if (rows.length && !source.hasBars && !source.sheet) rows = withoutEmptyCells(rows);
  return { title, header, rows, named: false };
}

/** The columns that hold anything, if only a name. @param {Layout} layout */
export const shownColumns = ({ header, rows, named }) =>
  usedColumns(header && named ? [header, ...rows] : rows);

/**
 * The rows without their markers, perhaps with a column cut in two, and each column's role.
 * @param {Layout} layout
 * @param {SourceRows} source
 * @param {Options} options
 * @param {Warn} warn
 */
export function assignRoles(layout, source, options, warn) {
  const { header, named, title } = layout;
  const used = shownColumns(layout);
  const width = used[used.length - 1] + 1;
  let [rows, roles] = [layout.rows, source.roles];
  if (options.everyCell) {
    const filled = new Set(used);
    roles = range(0, width).map((at) => (filled.has(at) ? "text" : LEFT_OUT));
  } else if (options.roles.length) {
    roles = [...range(0, used[0]).map(() => LEFT_OUT), ...options.roles];
    if (roles.length > width && !named && !source.hasBars && used.length < 3) {
      const column = firstTextColumn(rows);
      return {
        rows: splitColumnAsAsked(withoutMarkers(rows, column, warn), column, roles, warn),
        roles,
      };
    }
  } else if (header && named) roles = namedRoles(header, rows, Boolean(source.isExport), warn);
  roles ??= unnamedRoles(rows, source, warn);
  const words = columnsOf("text", roles);
  if (rows.length * words.length > LIMITS.TABLE_CELLS || words.length > SIZES.most_word_columns)
    throw tooManyCells(rows[0].line);
  for (const column of words) rows = withoutMarkers(rows, column, warn);
  const settled = header || source.roles || options.roles.length || options.everyCell;
  return settled || roles.includes("clue")
    ? { rows, roles }
    : splitWordsByGuess(rows, roles, title, warn);
}

/**
 * Row by row. Each column of words makes an entry: the second with the second clue.
 * @param {Row[]} rows
 * @param {string[]} roles
 * @param {boolean} isExport
 * @param {Warn} warn
 */
export function entriesOf(rows, roles, isExport, warn) {
  const columns = Object.fromEntries(
    DIALECTS.fields.map((field) => [field, columnsOf(field, roles)]),
  );
  const shown = [...columns.text, ...columns.picture];
  if (rows.length && !rows.some((row) => shown.some((at) => cellAt(row, at).text))) {
    throw refusal(rows[0].line, "list-no-such-column");
  }
  /** @type {EntryCells[]} */
  const entries = [];
  const withoutWord = [];
  for (const row of rows) {
    for (const index of columns.text.keys()) {
      const fields = Object.fromEntries(
        DIALECTS.fields.map((field) => [field, cellAt(row, columns[field][index])]),
      );
      const other = Object.values(fields).find((cell) => cell.text);
      if (fields.text.text || fields.picture.text)
        entries.push({ line: row.line, fields: withPicture(fields) });
      else if (other) withoutWord.push({ line: row.line, text: other.text });
    }
  }
  for (const { line, text } of withoutWord.slice(0, 1)) {
    // An export cannot easily be mended, so what can be used of it is.
    if (!isExport) throw refusal(line, "list-no-word", { text });
    warn(line, "list-no-word-left-out", { text, count: withoutWord.length });
  }
  shorten(entries, ["note"], LIMITS.NOTE_CHARACTERS, warn);
  if (isExport) shorten(entries, ["clue", "sentence"], LIMITS.ENTRY_CHARACTERS, warn);
  return entries;
}

/** @param {string} field @param {string[]} roles */
const columnsOf = (field, roles) => [...roles.keys()].filter((column) => roles[column] === field);

/** @param {Record<string, Cell>} fields */
function withPicture(fields) {
  if (fields.text.literal || fields.picture.text) return fields;
  const [text, picture] = splitPicture(fields.text.text);
  return { ...fields, text: cellOf(text), picture: cellOf(picture) };
}

/** @param {EntryCells[]} entries @param {string[]} names @param {number} most @param {Warn} warn */
function shorten(entries, names, most, warn) {
  const cut = [];
  for (const { line, fields } of entries) {
    for (const field of names) {
      const text = shortened(fields[field].text, most);
      if (text === fields[field].text) continue;
      fields[field] = cellOf(text);
      cut.push({ line, text });
    }
  }
  if (cut.length)
    warn(cut[0].line, "list-shortened", { text: cut[0].text, most, count: cut.length });
}

/** A list that runs along one row, as one entry a row. @param {Row[]} rows */
function oneRowAsColumn(rows) {
  if (rows.length !== 1 || rows[0].filled.length <= UNNAMED_ROLES.length) return rows;
  const [{ line, cells, filled }] = rows;
  if (filled.length > MOST_ROWS) throw tooManyCells(line);
  return isHeader(cells.slice(0, UNNAMED_ROLES.length), true)
    ? rows
    : filled.map((cell) => rowOf(line, [cell]));
}

/** Tabs that indent a word or line up its clue start no columns. @param {Row[]} rows */
function withoutEmptyCells(rows) {
  const widest = Math.max(...rows.map((row) => row.filled.length));
  // In two true columns, a clue that stands alone has lost its word.
  if (widest > 2 || widest === usedColumns(rows).length) return rows;
  return rows.map((row) => ({ ...row, cells: row.filled }));
}
