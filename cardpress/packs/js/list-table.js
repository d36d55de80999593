// From rows to a title and entries. Twin of packs/lists/table.py.

import { namedColumns, unnamedColumns, usedColumns } from "./list-columns.js";
import { FIELDS, findHeader, isHeader } from "./list-header.js";
import { withoutMarkers } from "./list-markers.js";
import { splitDefinitions, splitPicture } from "./list-phrases.js";
import { MOST_ROWS, cellAt, cellOf, quoted, refusal, rowOf, tooLong } from "./list-rows.js";
import { countTitleRows, titleOf, withoutHeadings, withoutRules } from "./list-titles.js";

/** @import {Cell, Row, Warn} from "./list-rows.js" */
/** @import {Columns} from "./list-columns.js" */
/**
 * @typedef {{rows: Row[], sheet: boolean, barred: boolean}} Table
 * @typedef {{line: number, fields: Record<string, Cell>}} Draft
 */

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
const DATE = new RegExp(`^(?:[0-9]{1,2}-${MONTH}(?:-[0-9]{2,4})?|${MONTH}-[0-9]{1,2})$`);
const FULL_DATE = /^[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}$/;
const FRACTION = /^[0-9]+\/[0-9]+$/;
const TOTAL = /^(?:Total|TOTAL):?(?: [0-9]+)?$/;
const FAILED_FORMULA = /^#(?:NAME\?|REF!|VALUE!|DIV\/0!|NUM!|N\/A|ERROR!|SPILL!)$/;

/** @param {Table} table @param {Warn} warn @returns {{title: string, drafts: Draft[]}} */
export function readTable({ rows: all, sheet, barred }, warn) {
  let rows = upright(withoutRules(all));
  const index = findHeader(rows, sheet, warn);
  const header = index < 0 ? null : rows[index];
  const above = header ? index : countTitleRows(rows, warn);
  const title = titleOf(rows.slice(0, above), warn);
  rows = rows.slice(above + (header ? 1 : 0));
  if (!sheet) rows = withoutHeadings(rows, warn);
  if (!rows.length) return { title, drafts: [] };
  let columns;
  if (header && header.filled.length > 1) {
    // Lists that were joined, or printed on several pages, repeat their header.
    const names = JSON.stringify(header.filled);
    rows = rows.filter((row) => JSON.stringify(row.filled) !== names);
    columns = rows.length ? namedColumns(header, rows, warn) : {};
  } else {
    if (!barred && !sheet) rows = closedUp(rows);
    columns = unnamedColumns(rows, barred, sheet, warn);
  }
  const drafts = draftsOf(rows, columns, warn);
  if (!header && !("clue" in columns)) takeDefinitions(drafts, warn);
  for (const { fields } of drafts) {
    if (!fields.text.literal && !fields.picture.text) {
      [fields.text, fields.picture] = splitPicture(fields.text.text).map((text) => cellOf(text));
    }
  }
  warnOfDamage(drafts, warn);
  return { title, drafts };
}

/** A list that runs along one row, as one entry a row. @param {Row[]} rows */
function upright(rows) {
  if (rows.length !== 1 || rows[0].filled.length <= FIELDS.length) return rows;
  const [{ line, cells, filled }] = rows;
  if (filled.length > MOST_ROWS) throw tooLong(line);
  return isHeader(cells.slice(0, FIELDS.length)) ? rows : filled.map((cell) => rowOf(line, [cell]));
}

/** Tabs that indent a word or line up its clue start no columns. @param {Row[]} rows */
function closedUp(rows) {
  const widest = Math.max(...rows.map((row) => row.filled.length));
  // In two true columns, a clue that stands alone has lost its word.
  if (widest > 2 || widest === usedColumns(rows).length) return rows;
  return rows.map((row) => ({ ...row, cells: row.filled }));
}

/** @param {Row[]} rows @param {Columns} columns @param {Warn} warn @returns {Draft[]} */
function draftsOf(rows, columns, warn) {
  const lines = rows.map((row) => row.line);
  const texts = withoutMarkers(
    rows.map((row) => cellAt(row, columns.text)),
    lines,
    warn,
  );
  return rows.flatMap((row, index) => {
    const fields = Object.fromEntries(
      FIELDS.map((name) => [name, cellAt(row, columns[name] ?? -1)]),
    );
    fields.text = texts[index];
    if (fields.text.text) return [{ line: row.line, fields }];
    const other = Object.values(fields).find((cell) => cell.text);
    if (!other) return [];
    throw refusal(
      row.line,
      `${quoted(other.text)} has no word beside it. Add the word or remove the row.`,
    );
  });
}

/**
 * Split "word - definition" where that is the form of the list, not of one phrase.
 * @param {Draft[]} drafts @param {Warn} warn
 */
function takeDefinitions(drafts, warn) {
  const pairs = splitDefinitions(drafts.map((draft) => draft.fields.text));
  const divided = pairs.flatMap((pair, index) => (pair ? [{ ...drafts[index], pair }] : []));
  if (divided.length < 2 || 4 * divided.length < drafts.length) return;
  const [first] = divided;
  if (3 * divided.length < 2 * drafts.length) {
    warn(
      first.line,
      `${quoted(first.fields.text.text)} is read as one entry, as many lines have no clue. Put ` +
        '" | " between a word and its clue.',
    );
    return;
  }
  warn(
    first.line,
    `lines like this are read as a word, ${quoted(first.pair[0])}, and its clue. Put ` +
      '" | " between the two if that is right, or the line in double quotes to keep it whole.',
  );
  for (const { fields, pair } of divided)
    [fields.text, fields.clue] = pair.map((text) => cellOf(text));
}

/** Report the first place where each kind of slip shows. @param {Draft[]} drafts @param {Warn} warn */
function warnOfDamage(drafts, warn) {
  const cells = drafts
    .flatMap(({ line, fields }) => Object.values(fields).map((cell) => ({ line, ...cell })))
    .filter((cell) => !cell.literal);
  const fractions = cells.some(({ text }) => FRACTION.test(text));
  const dates = cells.filter(({ text }) => DATE.test(text) || (fractions && FULL_DATE.test(text)));
  if (dates.length) {
    const others = dates.length > 1 ? ` (the first of ${dates.length})` : "";
    warn(
      dates[0].line,
      `${quoted(dates[0].text)} is a date${others}, which a spreadsheet may have made of a ` +
        "fraction such as 1/2. If so, format the column as text and type it again.",
    );
  }
  const failed = cells.find(({ text }) => FAILED_FORMULA.test(text));
  if (failed) {
    warn(
      failed.line,
      `${quoted(failed.text)} is a spreadsheet's error. Format the cell as text and retype it.`,
    );
  }
  const last = drafts.at(-1);
  if (last && !last.fields.text.literal && TOTAL.test(last.fields.text.text)) {
    warn(last.line, "the last row is read as an entry. If it is a total, remove it.");
  }
  const barred = drafts.find(
    ({ fields }) => !fields.text.literal && fields.text.text.includes("|"),
  );
  if (barred) {
    warn(
      barred.line,
      `the "|" in ${quoted(barred.fields.text.text)} is read as text. If a clue follows it, put a ` +
        "space on both sides.",
    );
  }
}
