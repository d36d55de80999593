// CSV and TSV files, whichever separator they have. Twin of packs/lists/formats/delimited.py.

import { matches, pattern } from "../dialects.js";
import { headerWord, isHeader, splitNames } from "../header.js";
import { readCards } from "./quizlet.js";
import {
  TOP_ROWS,
  cellOf,
  count,
  firstLines,
  greatest,
  occurrences,
  rowOf,
  splitRows,
  strip,
} from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Row, SourceRows} from "../rows.js" */

const SEPARATORS = [..."\t;,|"];
const SAMPLE_CHARACTERS = 200_000;

/** @param {string} text @param {string} suffix @param {Warn} warn @returns {SourceRows} */
export function readDelimited(text, suffix, warn) {
  const hint = pattern("excel_hint").exec(text);
  const cards = !hint && unquotedCards(text);
  if (cards) return { rows: cards, sheet: true };
  if (hint) text = text.slice(hint[0].length);
  const separator = hint ? hint[1] : separatorOf(text, suffix);
  const rows = splitRows(text, separator, { sheet: true })
    .map(({ line, cells, afterGap }) => {
      const texts = cells.map(({ text }) => pattern("text_formula").exec(text)?.[1].trim() ?? text);
      return rowOf(
        line,
        texts.map((text) => cellOf(text)),
        afterGap,
      );
    })
    .filter((row) => row.filled.length);
  warnOfQuotes(rows, warn);
  if (!separator) warnOfSeparators(text, warn);
  return { rows, sheet: true };
}

/** @param {string[]} lines */
const isRagged = (lines) => new Set(lines.map((line) => occurrences(line, ","))).size > 1;

/** @param {string[]} lines */
const headerSeparator = (lines) =>
  SEPARATORS.find((mark) => lines.some((line) => isHeader(splitNames(line, mark))));

/**
 * Quizlet's export saved as a CSV file, in which a definition's commas have no quotes.
 * @param {string} text
 */
function unquotedCards(text) {
  const lines = firstLines(text.slice(0, SAMPLE_CHARACTERS));
  if (headerSeparator(lines.slice(0, TOP_ROWS))) return null;
  // Spreadsheets write as many commas on every row.
  return readCards(text) ?? (isRagged(lines) ? readCards(text, true) : null);
}

/**
 * The separator, or "" for a single column, where commas are text.
 * @param {string} text
 * @param {string} suffix
 */
function separatorOf(text, suffix) {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const top = firstLines(sample).slice(0, 3 * TOP_ROWS);
  const named = headerSeparator(top);
  if (named) return named;
  const lines = sample
    .replace(pattern("quoted_cell", "g"), '""')
    .split("\n")
    .filter((line) => line.trim());
  if (!lines.length || headerWord(cellOf(strip(top[0], '" ')), true).kind === "text") return "";
  if (suffix === ".tsv" && sample.includes("\t")) return "\t";
  const separator = greatest(SEPARATORS, (mark) => count(lines, (line) => line.includes(mark)));
  const holding = lines.filter((line) => line.includes(separator));
  if (2 * holding.length <= lines.length) return "";
  if (separator === "," && lines.length > 1) {
    // Spreadsheets write as many commas on every row, and no space after them.
    const prose = holding.every((line) => occurrences(line, ",") === occurrences(line, ", "));
    if (
      (isRagged(lines) && prose) ||
      holding.every((line) => matches("grouped_number")(line.trim()))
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
  const plain = [...text.slice(0, SAMPLE_CHARACTERS).split("\n").entries()].filter(
    ([, line]) => line.trim() && !line.includes('"'),
  );
  const listing = plain.filter(([, line]) => line.includes(","));
  const found =
    plain.find(([, line]) => matches("separator_in_text")(line)) ??
    (2 * listing.length > plain.length && listing[0]);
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
