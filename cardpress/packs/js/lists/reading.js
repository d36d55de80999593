// From text to checked entries, in the three steps of packs/lists/__init__.py.

import DIALECTS from "../dialects.js";
import { SIZES } from "./dialects.js";
import { collector, refusal } from "./messages.js";
import { count, shortened } from "./counting.js";
import { LEFT_OUT, LIMITS, cellAt, shownColumns, tooLarge } from "./rows.js";
import { warnOfMistakes } from "./mistakes.js";
import { withoutRepeats } from "./repeats.js";
import { readSource } from "./formats/sources.js";
import { entriesOf } from "./entries.js";
import { findRoles } from "./roles/roles.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { range } from "../model.js";
import { clean } from "../text.js";

/** @import {Warning} from "./messages.js" */
/** @import {Options, SourceRows, Table} from "./rows.js" */
/**
 * @typedef {{text: string, clue: string, sentence: string, picture: string, note: string, line: number, group: string}} Entry
 * @typedef {{name: string, role: string, cells: string[]}} Column
 *   Its name in the header or "", the field that it fills or "-", and its text in each row.
 * @typedef {object} List
 * @property {string} title "" unless the text has one.
 * @property {Entry[]} entries
 * @property {Column[]} columns
 * @property {Record<string, number>} counts How many entries have each field.
 * @property {Warning[]} warnings
 */

const MOST_SHOWN_COLUMNS = 40;
/** @type {Options} */
export const NO_OPTIONS = { roles: [], everyCell: false, wholeLines: false, header: false };

/**
 * Throws a Refusal that names the line. Where other `columns` may help, it has the list's own.
 * @param {string} text
 * @param {object} options
 * @param {"words" | string[]} [options.columns] "words" if every cell is one, or each column's role.
 * @param {boolean} [options.header] The first row is a header, whatever its words.
 */
export function readList(text, { columns = [], header = false } = {}) {
  if (text.length > LIMITS.FILE_BYTES) throw tooLarge();
  const options = {
    roles: columns === "words" ? [] : columns,
    everyCell: columns === "words",
    wholeLines: `${columns}` === "text",
    header,
  };
  const found = collector();
  return readRows(readSource(text, "", options, found.warn), options, found);
}

/**
 * @param {SourceRows} source
 * @param {Options} options
 * @param {ReturnType<typeof collector>} found
 * @returns {List}
 */
export function readRows(source, options, { warnings, warn }) {
  let table;
  try {
    table = findRoles(source, options, warn);
    const cells = entriesOf(table, warn);
    warnOfMistakes(cells, options.wholeLines, warn);
    const all = cells.map(({ line, fields, group }) => {
      const texts = DIALECTS.fields.map((field) => [field, clean(fields[field].text)]);
      return /** @type {Entry} */ ({ ...Object.fromEntries(texts), line, group });
    });
    checkLimits(all);
    const entries = withoutRepeats(all, warn);
    const counts = Object.fromEntries(
      DIALECTS.fields.map((field, at) => [field, count(entries, (entry) => valuesOf(entry)[at])]),
    );
    const columns = columnsOf(table);
    const title = shortened(table.title, SIZES.title_characters);
    return { title, entries, columns, counts, warnings };
  } catch (error) {
    table ??= /** @type {{table?: Table}} */ (error).table;
    if (error instanceof Refusal && table) Object.assign(error, { columns: columnsOf(table) });
    throw error;
  }
}

/** In the order of the fields. @param {Partial<Entry> & {text: string}} entry */
export const valuesOf = ({ text, clue = "", sentence = "", picture = "", note = "" }) => [
  text,
  clue,
  sentence,
  picture,
  note,
];

/** @param {Table} table @returns {Column[]} */
function columnsOf(table) {
  const { header, named, rows, roles } = table;
  const used = shownColumns(table);
  const stop = Math.min(used[used.length - 1] + 1, used[0] + MOST_SHOWN_COLUMNS);
  return range(used[0], stop).map((at) => ({
    name:
      (named && header?.cells[at]?.text) ||
      (!named && at === used[0] && header?.filled[0].text) ||
      "",
    role: roles[at] ?? LEFT_OUT,
    cells: rows.map((row) => cellAt(row, at).text),
  }));
}

/** @param {Entry[]} entries */
function checkLimits(entries) {
  if (entries.length > LIMITS.ITEMS)
    throw refusal(entries[LIMITS.ITEMS].line, "list-too-many-items", { items: LIMITS.ITEMS });
  const most = LIMITS.ENTRY_CHARACTERS;
  for (const entry of entries) {
    const text = valuesOf(entry).find((value) => shortened(value, most) !== value);
    if (text) throw refusal(entry.line, "list-too-long", { text, most });
  }
}
