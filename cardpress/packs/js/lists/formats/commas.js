// What commas mean in typed text: a list, columns, or nothing. Twin of packs/lists/formats/commas.py.

import { matches } from "../dialects.js";
import { isHeader, splitNames } from "../header.js";
import {
  MOST_ROWS,
  TOP_ROWS,
  cellOf,
  count,
  greatest,
  most,
  occurrences,
  rowOf,
  splitRows,
  strip,
  tooLong,
} from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, Row, SourceRows} from "../rows.js" */

const COMMAS = [...";,、，،"];
// On one line under a title, or on several lines, fewer are more likely phrases than a list.
const COMMAS_IN_A_LIST = 8;
// "go, went, gone" is one entry, and a line with more commas is part of a list.
const COMMAS_ON_A_LINE = 3;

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
export function wrappedList(rows, comma) {
  const [mark] = comma;
  const isListing = (/** @type {Row} */ { onlyText: text }) =>
    !text.includes(": ") &&
    !matches("grouped_number")(text) &&
    (occurrences(text, comma) >= COMMAS_ON_A_LINE || text.endsWith(mark));
  const body = isListing(rows[0]) ? rows : rows.slice(1);
  if (!most(body.slice(0, -1), isListing, 1) || !body.at(-1)?.onlyText) return null;
  const parts = body.flatMap((row) => row.onlyText.split(mark, 99));
  const short = most(parts, (part) => occurrences(strip(part, " "), " ") < 3, 0.8);
  return short && parts.length >= COMMAS_IN_A_LIST ? body : null;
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
  const body = options.roles.length < 2 && (wrappedList(rows, comma) ?? oneLine(rows));
  if (body) {
    if (body.length > 1 && most(body, (row) => matches("tight_comma")(row.onlyText)))
      warn(body[0].line, "list-every-cell");
    return {
      rows: listed(
        rows.slice(0, -body.length),
        body,
        body.length > 1 ? comma : commonest(body[0].onlyText),
      ),
    };
  }
  if (options.roles.length === 1) return null;
  const asked =
    (options.roles.length || options.everyCell) && most(lines, (line) => line.includes(comma));
  if (asked || most(lines, matches("tight_comma"), 0.9))
    return { rows: splitRows(text, comma, { sheet: true }), sheet: true };
  const listing = rows.filter((row) => matches("comma_in_text")(row.onlyText));
  if (listing.length > 1 && 3 * listing.length >= 2 * rows.length)
    warn(listing[0].line, "list-commas");
  return null;
}

/** @param {string} text */
const commonest = (text) => greatest(COMMAS, (comma) => occurrences(text, comma));

/** The line that holds a whole list, perhaps under a title. @param {Row[]} rows */
function oneLine(rows) {
  const { onlyText } = rows[rows.length - 1];
  const enough =
    occurrences(onlyText, commonest(onlyText)) >= (rows.length > 1 ? COMMAS_IN_A_LIST : 1);
  return rows.length <= 2 && enough ? rows.slice(-1) : null;
}

/**
 * One entry a row.
 * @param {Row[]} above
 * @param {Row[]} body
 * @param {string} comma
 */
function listed(above, body, comma) {
  const rows = above.map((row) =>
    rowOf(row.line, [cellOf(`# ${row.filled[0].text.replace(/^# /, "")}`)]),
  );
  for (const { line, onlyText } of body) {
    for (const part of splitRows(onlyText, comma, { line })) {
      rows.push(...part.filled.slice(0, MOST_ROWS + 1).map((cell) => rowOf(line, [cell])));
    }
    if (rows.length > MOST_ROWS) throw tooLong(line);
  }
  return rows.length > above.length ? rows : [];
}
