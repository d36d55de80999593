// What commas mean in typed text: a list, columns, or nothing. Twin of packs/lists/roles/commas.py.

import { SEPARATORS, SIZES, matches, rewrite } from "../dialects.js";
import { isHeader, splitNames } from "../header.js";
import { count, maxBy, mostly, occurrences, strip } from "../counting.js";
import { MOST_ROWS, TOP_ROWS, cellOf, rowOf, splitRows, tooManyCells } from "../rows.js";
import { isCapitalized } from "./capitals.js";
import { headingText } from "./headings.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, Row, SourceRows} from "../rows.js" */

const COMMAS = [...SEPARATORS.commas];

/**
 * The comma or semicolon of a pasted CSV file that has a header, or "".
 * @param {Row[]} rows
 */
export function commaOfHeader(rows) {
  const lines = rows.map((row) => row.onlyText);
  for (const comma of ";,") {
    const header = lines.slice(0, TOP_ROWS).find((line) => isHeader(splitNames(line, comma)));
    if (
      header &&
      lines.length > 1 &&
      2 * count(lines, (line) => line.includes(comma)) > lines.length
    ) {
      // "word, clue, oak, elm" may start a list.
      return header.includes(`${comma} `) && wrappedList(rows, `${comma} `) ? "" : comma;
    }
  }
  return "";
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
  const listed = options.roles.length < 2 && readListed(rows, comma, options, warn);
  if (listed) return { rows: listed };
  const asked =
    (options.roles.length || options.everyCell) && mostly(lines, (line) => line.includes(comma));
  if (asked || mostly(lines, matches("tight_comma"), 0.9))
    return { rows: splitRows(text, comma, { sheet: true }), sheet: true };
  const withCommas = rows.filter((row) => matches("comma_in_text")(row.onlyText));
  const hasClues = mostly(lines, (line) => line.includes(": ") || matches("dash_divider")(line));
  if (withCommas.length > 1 && 3 * withCommas.length >= 2 * rows.length && !hasClues)
    warn(withCommas[0].line, "list-commas");
  return null;
}

/** @param {string} text */
const commonest = (text) => maxBy(COMMAS, (comma) => occurrences(text, comma));

/**
 * A row for each entry, if the lines list their entries between commas or spaces.
 * @param {Row[]} rows
 * @param {string} comma
 * @param {Options} options
 * @param {Warn} warn
 */
function readListed(rows, comma, options, warn) {
  if (hasEndCommas(rows, comma)) return oneEntryPerRow(rows, rows, comma);
  const labelled = rows.flatMap((row) => withLabelApart(row, comma));
  const body = wrappedList(labelled, comma);
  if (body) {
    const ends = count(body, (row) => !row.onlyText.endsWith(comma));
    if (body.length > 1 && mostly(body, (row) => matches("tight_comma")(row.onlyText)))
      warn(body[0].line, "list-every-cell");
    else if (ends > Math.max(1, labelled.length - body.length) && !options.everyCell)
      warn(body[0].line, "list-comma-lines");
    return oneEntryPerRow(labelled, body, comma);
  }
  if (rows.length > 2) return null;
  // One line may hold a whole list, perhaps under a title.
  const last = rows[rows.length - 1];
  comma = commonest(last.onlyText);
  if (
    occurrences(last.onlyText, comma) >= (rows.length > 1 ? SIZES.fewest_entries_between_commas : 1)
  )
    return oneEntryPerRow(rows, [last], comma);
  const hasTitle = rows.length === 1 || matches("short_line")(rows[0].onlyText);
  if (!hasTitle || !matches("words_on_a_line")(last.onlyText)) return null;
  warn(last.line, "list-words-on-a-line");
  return oneEntryPerRow(rows, [last], " ");
}

/**
 * Whether each line is one entry, and only some have lost the comma after it.
 * @param {Row[]} rows
 * @param {string} comma
 */
function hasEndCommas(rows, comma) {
  const lines = rows.map((row) => row.onlyText);
  const hasComma = (/** @type {string} */ line) => line.endsWith(comma);
  // A title stands above lines that all have one.
  const hasTitle =
    isCapitalized(lines[0]) && !hasComma(lines[0]) && lines.slice(1, -1).every(hasComma);
  return (
    lines.length >= SIZES.fewest_lines_with_end_commas &&
    mostly(lines, hasComma, 1 / 2) &&
    lines.every((line) => line && !line.slice(0, -1).includes(comma)) &&
    areShort(lines) &&
    !hasTitle
  );
}

/** @param {string[]} entries */
const areShort = (entries) =>
  mostly(entries, (entry) => occurrences(strip(entry, " "), " ") < 3, 0.8);

/**
 * A line such as "Week 1: oak, elm" is a heading and its entries.
 * @param {Row} row
 * @param {string} comma
 */
function withLabelApart(row, comma) {
  const [label] = row.onlyText.split(": ", 1);
  const rest = row.onlyText.slice(label.length + 2);
  if (!rest.includes(comma) || !matches("group_name")(label)) return [row];
  return [`# ${label}`, rest].map((text) => rowOf(row.line, [cellOf(text)]));
}

/**
 * The lines of a comma list that runs over several, without its title and headings.
 * @param {Row[]} rows
 * @param {string} comma
 */
function wrappedList(rows, comma) {
  const [mark] = comma;
  const listsEntries = (/** @type {string} */ text) =>
    !text.includes(": ") &&
    !matches("grouped_number")(text) &&
    (occurrences(text, comma) >= SIZES.fewest_commas_on_a_line || text.endsWith(mark));
  const hasTitle = !listsEntries(rows[0].onlyText);
  const isHeading = (/** @type {string} */ text) => {
    const isBare = hasTitle && !text.includes(mark) && isCapitalized(text);
    return (
      (isBare || matches("heading")(text) || matches("group_name")(text)) && !listsEntries(text)
    );
  };
  const body = [];
  for (let at = Number(hasTitle); at < rows.length; at++) {
    const [text, isLast] = [rows[at].onlyText, at === rows.length - 1];
    const above = rows[at - 1]?.onlyText ?? "";
    // The last line of a group may be short.
    const mayEnd = above.endsWith(mark) || (text.includes(mark) && matches("group_name")(above));
    if (listsEntries(text) || (text && (isLast || (mayEnd && isHeading(rows[at + 1].onlyText)))))
      body.push(rows[at]);
    else if (isLast || !isHeading(text)) return null;
  }
  const parts = body.flatMap((row) => row.onlyText.split(mark, 99));
  const enough = parts.length >= SIZES.fewest_entries_between_commas;
  // Each list may have a heading, and each term another.
  const counted = rows.filter((row) => !matches("term_name")(row.onlyText)).length;
  return enough && areShort(parts) && counted <= 2 * body.length + 1 ? body : null;
}

/**
 * The rows that are not in `body` become its title and headings.
 * @param {Row[]} rows
 * @param {Row[]} body
 * @param {string} separator
 */
function oneEntryPerRow(rows, body, separator) {
  const inBody = new Set(body);
  const listed = [];
  for (const row of rows) {
    const { line } = row;
    if (!inBody.has(row)) {
      listed.push(rowOf(line, [cellOf(`# ${headingText(row.filled[0].text)}`)]));
      continue;
    }
    const text = row === body.at(-1) ? rewrite("end_of_list", row.onlyText) : row.onlyText;
    for (const part of splitRows(text, separator, { line })) {
      listed.push(...part.filled.slice(0, MOST_ROWS + 1).map((cell) => rowOf(line, [cell])));
    }
    if (listed.length > MOST_ROWS) throw tooManyCells(line);
  }
  return listed.length > rows.length - body.length ? listed : [];
}
