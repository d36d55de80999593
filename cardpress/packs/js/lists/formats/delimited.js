// CSV and TSV files, whichever separator they have. Twin of packs/lists/formats/delimited.py.

import { SEPARATORS, SIZES, matches, pattern } from "../dialects.js";
import { headerWord, isHeader, splitNames } from "../header.js";
import { readQuizletCards } from "./quizlet.js";
import { count, maxBy, occurrences, strip } from "../counting.js";
import { TOP_ROWS, cellOf, cellsOf, firstLines, rowOf, splitRows } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, Row, SourceRows} from "../rows.js" */

const CANDIDATES = [...SEPARATORS.delimited];

/** @param {string} text @param {string} suffix @param {Options} options @param {Warn} warn @returns {SourceRows} */
export function readDelimited(text, suffix, options, warn) {
  const hint = pattern("excel_hint").exec(text);
  const cards = !hint && quizletCards(text);
  if (cards) return { rows: cards, sheet: true, text };
  if (hint) text = text.slice(hint[0].length);
  const separator = hint ? hint[1] : separatorOf(text, suffix);
  const rows = splitRows(text, separator, { sheet: true })
    .map(({ line, cells, afterGap }) => {
      const texts = cells.map(({ text }) => pattern("text_formula").exec(text)?.[1].trim() ?? text);
      return rowOf(line, cellsOf(texts), afterGap);
    })
    .filter((row) => row.filled.length);
  warnOfQuotes(rows, warn);
  if (!separator && !options.wholeLines) warnOfSeparators(text, warn);
  return { rows, sheet: true, text };
}

/**
 * A spreadsheet would have written as many commas on every line.
 * @param {string[]} lines
 */
const isRagged = (lines) => new Set(lines.map((line) => occurrences(line, ","))).size > 1;

/** @param {string[]} lines */
const headerSeparator = (lines) =>
  CANDIDATES.find((mark) => lines.some((line) => isHeader(splitNames(line, mark))));

/**
 * Quizlet's export saved as a CSV file, in which a definition's commas have no quotes.
 * @param {string} text
 */
function quizletCards(text) {
  const lines = firstLines(text.slice(0, SIZES.sample_characters));
  if (headerSeparator(lines.slice(0, TOP_ROWS))) return null;
  return readQuizletCards(text) ?? (isRagged(lines) ? readQuizletCards(text, true) : null);
}

/**
 * The separator, or "" for a single column, where commas are text.
 * @param {string} text
 * @param {string} suffix
 */
function separatorOf(text, suffix) {
  const sample = text.slice(0, SIZES.sample_characters);
  const top = firstLines(sample).slice(0, 3 * TOP_ROWS);
  const named = headerSeparator(top);
  if (named) return named;
  const lines = sample
    .replace(pattern("quoted_cell", "g"), '""')
    .split("\n")
    .filter((line) => line.trim());
  if (!lines.length || headerWord(cellOf(strip(top[0], '" ')), true).kind === "text") return "";
  if (suffix === ".tsv" && sample.includes("\t")) return "\t";
  const separator = maxBy(CANDIDATES, (mark) => count(lines, (line) => line.includes(mark)));
  const withSeparator = lines.filter((line) => line.includes(separator));
  if (2 * withSeparator.length <= lines.length) return "";
  if (separator === "," && lines.length > 1) {
    // Spreadsheets write no space after a comma.
    const prose = withSeparator.every((line) => occurrences(line, ",") === occurrences(line, ", "));
    if (
      (isRagged(lines) && prose) ||
      withSeparator.every((line) => matches("grouped_number")(line.trim()))
    )
      return "";
  }
  return separator;
}

/**
 * A file read as one column may yet have had a clue on a few rows.
 * @param {string} text
 * @param {Warn} warn
 */
function warnOfSeparators(text, warn) {
  const unquoted = [...text.slice(0, SIZES.sample_characters).split("\n").entries()].filter(
    ([, line]) => line.trim() && !line.includes('"'),
  );
  const withCommas = unquoted.filter(([, line]) => line.includes(","));
  const found =
    unquoted.find(([, line]) => matches("separator_in_text")(line)) ??
    (2 * withCommas.length > unquoted.length && withCommas[0]);
  if (found) warn(found[0] + 1, "list-one-column", { text: found[1] });
}

/** @param {Row[]} rows @param {Warn} warn */
function warnOfQuotes(rows, warn) {
  for (const [index, { line, filled }] of rows.entries()) {
    if (filled.some(({ text }) => text.lastIndexOf('"') === 0))
      return warn(line, "list-open-quote");
    const next = rows[index + 1];
    if (next && !next.afterGap && next.line - line > 3)
      return warn(line, "list-joined-by-quotes", { last: String(next.line - 1) });
  }
}
