// What commas mean in typed text: a list, columns, or nothing. Twin of packs/lists/formats/commas.py.

import { SEPARATORS, SIZES, matches } from "../dialects.js";
import { isHeader, splitNames } from "../header.js";
import { count, maxBy, mostly, occurrences, strip } from "../counting.js";
import { MOST_ROWS, TOP_ROWS, cellOf, rowOf, splitRows, tooManyCells } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, Row, SourceRows} from "../rows.js" */

const COMMAS = [...SEPARATORS.commas];

/** The comma or semicolon of a pasted CSV file that has a header. @param {Row[]} rows */
export function commaOfHeader(rows) {
  const lines = rows.map((row) => row.onlyText);
  return [...";,"].find(
    (comma) =>
      lines.length > 1 &&
      2 * count(lines, (line) => line.includes(comma)) > lines.length &&
      lines.slice(0, TOP_ROWS).some((line) => isHeader(splitNames(line, comma))),
  );
}

/**
 * The lines of a comma list that runs over several, without its title.
 * @param {Row[]} rows
 * @param {string} comma
 */
export function wrappedListRows(rows, comma) {
  const [mark] = comma;
  const listsEntries = (/** @type {Row} */ { onlyText: text }) =>
    !text.includes(": ") &&
    !matches("grouped_number")(text) &&
    (occurrences(text, comma) >= SIZES.fewest_commas_on_a_line || text.endsWith(mark));
  const body = listsEntries(rows[0]) ? rows : rows.slice(1);
  if (!mostly(body.slice(0, -1), listsEntries, 1) || !body.at(-1)?.onlyText) return null;
  const parts = body.flatMap((row) => row.onlyText.split(mark, 99));
  const short = mostly(parts, (part) => occurrences(strip(part, " "), " ") < 3, 0.8);
  return short && parts.length >= SIZES.fewest_entries_between_commas ? body : null;
}

/**
 * Rows cut at their commas, or null if the commas are text.
 * @param {string} text
 * @param {Row[]} rows
 * @param {Options} options
 * @param {Warn} warn
 * @returns {SourceRows | null}
 */
export function readCommas(text, rows, options, warn) {
  const lines = rows.map((row) => row.onlyText);
  const comma = commonest(lines.join(""));
  const body = options.roles.length < 2 && (wrappedListRows(rows, comma) ?? singleLineList(rows));
  if (body) {
    if (body.length > 1 && mostly(body, (row) => matches("tight_comma")(row.onlyText)))
      warn(body[0].line, "list-every-cell");
    const separator = body.length > 1 ? comma : commonest(body[0].onlyText);
    return { rows: oneEntryPerRow(rows.slice(0, -body.length), body, separator) };
  }
  if (options.roles.length === 1) return null;
  const asked =
    (options.roles.length || options.everyCell) && mostly(lines, (line) => line.includes(comma));
  if (asked || mostly(lines, matches("tight_comma"), 0.9))
    return { rows: splitRows(text, comma, { sheet: true }), sheet: true };
  const withCommas = rows.filter((row) => matches("comma_in_text")(row.onlyText));
  if (withCommas.length > 1 && 3 * withCommas.length >= 2 * rows.length)
    warn(withCommas[0].line, "list-commas");
  return null;
}

/** @param {string} text */
const commonest = (text) => maxBy(COMMAS, (comma) => occurrences(text, comma));

/** The line that holds a whole list, perhaps under a title. @param {Row[]} rows */
function singleLineList(rows) {
  const { onlyText } = rows[rows.length - 1];
  const enough =
    occurrences(onlyText, commonest(onlyText)) >=
    (rows.length > 1 ? SIZES.fewest_entries_between_commas : 1);
  return rows.length <= 2 && enough ? rows.slice(-1) : null;
}

/**
 * The rows above the list become its title.
 * @param {Row[]} above
 * @param {Row[]} body
 * @param {string} comma
 */
function oneEntryPerRow(above, body, comma) {
  const rows = above.map((row) =>
    rowOf(row.line, [cellOf(`# ${row.filled[0].text.replace(/^# /, "")}`)]),
  );
  for (const { line, onlyText } of body) {
    for (const part of splitRows(onlyText, comma, { line })) {
      rows.push(...part.filled.slice(0, MOST_ROWS + 1).map((cell) => rowOf(line, [cell])));
    }
    if (rows.length > MOST_ROWS) throw tooManyCells(line);
  }
  return rows.length > above.length ? rows : [];
}
