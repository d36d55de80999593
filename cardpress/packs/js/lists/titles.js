// Tells titles and headings from entries. Twin of packs/lists/titles.py.

import { pattern } from "./dialects.js";
import { isCapitalized, isCapitalizedAlone } from "./header.js";
import { isMarked } from "./markers.js";

/** @import {Row} from "./rows.js" */
/** @import {Warn} from "./messages.js" */

const [HEADING, LABEL, RULE] = [pattern("heading"), pattern("title_label"), pattern("rule")];

/**
 * Drop lines of dashes, which underline a title or a Markdown table's header.
 * @param {Row[]} rows
 */
export function withoutDashedLines(rows) {
  const isDashed = rows.map((row) =>
    row.filled.every((cell) => !cell.literal && RULE.test(cell.text)),
  );
  return rows
    .map((row, index) => (isDashed[index - 1] ? { ...row, afterGap: true } : row))
    .filter((_, index) => !isDashed[index]);
}

/**
 * The title, from the rows above a list.
 * @param {Row[]} above
 * @param {Warn} warn
 */
export function titleOf(above, warn) {
  if (!above.length) return "";
  if (above.length > 1) {
    warn(above[1].line, "list-above-the-list", { text: above[1].filled[0].text });
  }
  const text = above[0].filled.map((cell) => cell.text).join(" ");
  const found = LABEL.exec(text) ?? HEADING.exec(text);
  return found ? (found[1] ?? found[2]) : text;
}

/**
 * How many rows stand above a list that has no header.
 * @param {Row[]} rows
 * @param {Warn} warn
 */
export function countTitleRows(rows, warn) {
  if (rows.length < 2 || !rows[0].onlyText) return 0;
  const [first, ...below] = rows;
  const text = first.onlyText;
  if (HEADING.test(text) && areFew(below.filter(isHeading), below)) return 1;
  const withColon = below.filter((row) => row.onlyText.includes(": "));
  if (LABEL.test(text) && (below[0].afterGap || areFew(withColon, below))) return 1;
  if (below.length < 3 || isMarked(first)) return 0;

  const warnOfGuess = (/** @type {number} */ count) => {
    warn(first.line, "list-read-as-title", { text });
    return count;
  };
  const gaps = [...rows.keys()].filter((index) => rows[index].afterGap);
  const marked = [...rows.keys()].filter((index) => isMarked(rows[index]));
  const onlyGapIsBelow = gaps.length === 1 && gaps[0] === 1;
  if (isCapitalized(text) && 3 * marked.length >= 2 * rows.length && marked[0] <= 3)
    return marked[0];
  // A blank line alone marks no title: it may be a slip, or stand after every entry.
  if (gaps[0] <= 3 && gaps[0] < rows.length - 3 && 4 * gaps.length <= rows.length) {
    const [top, rest] = [rows.slice(0, gaps[0]), rows.slice(gaps[0])];
    if (top.every((row) => row.onlyText && isCapitalizedAlone(row, rest)))
      return warnOfGuess(top.length);
    if (onlyGapIsBelow && isCapitalized(text) && text.includes(" ")) return warnOfGuess(1);
  }
  const hasTitleWords = text.includes(" ") && pattern("title_words").test(text.toLowerCase());
  const othersAreWide = below.every((row) => row.filled.length > 1);
  if ((hasTitleWords || othersAreWide) && isCapitalizedAlone(first, below)) return warnOfGuess(1);
  const isOnlyCapital =
    pattern("unpunctuated").test(text) && !below.some((row) => isCapitalized(row.filled[0].text));
  if (isCapitalized(text) && (hasTitleWords || othersAreWide || isOnlyCapital || onlyGapIsBelow)) {
    warn(first.line, "list-could-be-title", { text });
  }
  return 0;
}

/**
 * Drop headings such as "Verbs:" from within a list.
 * @param {Row[]} rows
 * @param {Warn} warn
 */
export function withoutHeadings(rows, warn) {
  const headings = rows.filter(isHeading);
  if (!headings.length || !areFew(headings, rows)) return rows;
  warn(headings[0].line, "list-headings", { text: headings[0].onlyText });
  return rows.filter((row) => !isHeading(row));
}

/** @param {Row} row */
const isHeading = (row) => HEADING.test(row.onlyText) && !isMarked(row);

/** @param {Row[]} some @param {Row[]} rows */
const areFew = (some, rows) => 3 * some.length <= rows.length;
