// The third step: rows and their columns' roles give entries. Twin of packs/lists/entries.py.

import DIALECTS from "../dialects.js";
import { shortened } from "./counting.js";
import { splitPicture } from "./emoji.js";
import { refusal } from "./messages.js";
import { LIMITS, cellAt, cellOf, columnsOf } from "./rows.js";

/** @import {Warn} from "./messages.js" */
/** @import {Cell, Table} from "./rows.js" */
/** @typedef {{line: number, fields: Record<string, Cell>, group: string}} EntryCells Its group is the heading that it stands under. */

/**
 * Row by row. Each column of words makes an entry: the second with the second clue.
 * @param {Table} table
 * @param {Warn} warn
 */
export function entriesOf({ rows, roles, headings, isExport }, warn) {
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
    const group = headings.findLast(({ line }) => line <= row.line)?.text ?? "";
    for (const index of columns.text.keys()) {
      const fields = Object.fromEntries(
        DIALECTS.fields.map((field) => [field, cellAt(row, columns[field][index])]),
      );
      const other = Object.values(fields).find((cell) => cell.text);
      if (fields.text.text || fields.picture.text)
        entries.push({ line: row.line, fields: withPicture(fields), group });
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
