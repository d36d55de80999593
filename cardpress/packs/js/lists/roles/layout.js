// Sets a list's title, headings and header apart. Twin of packs/lists/roles/layout.py.

import { isHeader } from "../header.js";
import { MOST_ROWS, rowOf, tooManyCells, usedColumns } from "../rows.js";
import { isCapitalized } from "./capitals.js";
import { UNNAMED_ROLES } from "./columns.js";
import { headerOfOneName, headerOfTwoNames, underlinedHeader } from "./header-row.js";
import { areFew, guessedHeadings, headingText, typedHeadings } from "./headings.js";
import { isNumbering } from "./markers.js";
import { joinedTables, withoutEmptyCells } from "./tables.js";
import { countTitleRows, titleOf, withoutDecoration } from "./titles.js";
import { areWeeks } from "./weeks.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, Row, SourceRows, Table} from "../rows.js" */

/** @param {SourceRows} source @param {Options} options @param {Warn} warn @returns {Table} */
export function findLayout(source, options, warn) {
  if (source.isExport) {
    const { rows, title = "", headings = [], header = null } = source;
    return { rows, title, headings, header, named: Boolean(header), isExport: true, roles: [] };
  }
  const all = oneRowAsColumn(withoutDecoration(source.rows));
  const index = headerIndex(all, source, options, warn);
  let header = index < 0 ? null : all.splice(index, 1)[0];
  const guessed = options.wholeLines ? [] : guessedHeadings(all, source.sheet);
  const above = header ? index : countRowsAbove(all, guessed, warn);
  const [top, below] = [all.slice(0, above), all.slice(above)];
  const typed = source.sheet ? [] : typedHeadings(below);
  const found = new Set([...guessed, ...(areFew(typed, below) ? typed : [])]);
  const first = all.find((row) => found.has(row));
  if (first) {
    const names = [...found].map((row) => headingText(row.onlyText));
    if (!options.asked.length && !areWeeks(names))
      warn(first.line, "list-headings", { text: headingText(first.onlyText) });
    for (const row of typedHeadings(top.slice(1))) found.add(row);
  }
  const title = titleOf(
    top.filter((row) => !found.has(row)),
    warn,
  );
  // A title that is typed as the headings are is also that of the first group.
  if (first) for (const row of typedHeadings(top.slice(0, 1))) found.add(row);
  const headings = all
    .filter((row) => found.has(row))
    .map((row) => ({ line: row.line, text: headingText(row.onlyText) }));
  let rows = afterHeadings(below, found);
  const named = Boolean(header && header.filled.length > 1);
  if (rows.length && !source.hasBars && !source.sheet) {
    if (header && named) [header, ...rows] = withoutEmptyCells([header, ...rows]);
    else rows = withoutEmptyCells(rows);
  }
  if (header) [header, ...rows] = joinedTables(header, rows);
  return { rows, title, headings, header, named, isExport: false, roles: [] };
}

/** @param {Row[]} rows @param {SourceRows} source @param {Options} options @param {Warn} warn */
function headerIndex(rows, source, options, warn) {
  // Programs leave the corner above their row numbers empty.
  if (rows.length && !rows[0].cells[0].text && isNumbering(rows.slice(1), 0)) return 0;
  let index = headerOfTwoNames(rows, source);
  if (index < 0 && options.header && rows.length) {
    index = Math.max(
      0,
      rows.findIndex((row) => row.filled.length > 1),
    );
  }
  if (index >= 0 || (options.everyCell && usedColumns(rows).length > 1)) return index;
  index = headerOfOneName(rows, Boolean(source.sheet), warn);
  return index < 0 ? underlinedHeader(rows, warn) : index;
}

/** @param {Row[]} rows @param {Row[]} headings @param {Warn} warn */
function countRowsAbove(rows, [heading], warn) {
  if (heading && heading === rows[0]) return 0;
  if (heading && heading === rows[1] && isCapitalized(rows[0].onlyText)) return 1;
  return countTitleRows(rows, warn);
}

/**
 * The other rows. Each heading leaves a gap.
 * @param {Row[]} rows
 * @param {Set<Row>} headings
 */
const afterHeadings = (rows, headings) =>
  rows.flatMap((row, at) =>
    headings.has(row) ? [] : { ...row, afterGap: row.afterGap || headings.has(rows[at - 1]) },
  );

/** A list that runs along one row, as one entry a row. @param {Row[]} rows */
function oneRowAsColumn(rows) {
  if (rows.length !== 1 || rows[0].filled.length <= UNNAMED_ROLES.length) return rows;
  const [{ line, cells, filled }] = rows;
  if (filled.length > MOST_ROWS) throw tooManyCells(line);
  return isHeader(cells.slice(0, UNNAMED_ROLES.length), true)
    ? rows
    : filled.map((cell) => rowOf(line, [cell]));
}
