// Tells a title from the entries. Twin of packs/lists/roles/titles.py.

import { mostly } from "../counting.js";
import { pattern } from "../dialects.js";
import { isCapitalized, isCapitalizedAlone } from "./capitals.js";
import { areFew, headingText, typedHeadings } from "./headings.js";
import { isMarked } from "./markers.js";

/** @import {Row} from "../rows.js" */
/** @import {Warn} from "../messages.js" */

const [HEADING, LABEL, RULE] = [pattern("heading"), pattern("title_label"), pattern("rule")];

/**
 * Drop a worksheet's "Name: ____", and the dashes under a title or a table's header.
 * @param {Row[]} rows
 */
export function withoutDecoration(rows) {
  /** @type {Row[]} */
  const kept = [];
  let [afterDashes, mayBeHeader] = [false, false];
  for (const row of rows) {
    const last = kept[kept.length - 1];
    if (row.filled.every((cell) => !cell.literal && RULE.test(cell.text))) {
      if (mayBeHeader) last.isUnderlined = true;
      [afterDashes, mayBeHeader] = [true, false];
    } else if (!pattern("name_line").test(row.filled.map((cell) => cell.text).join(" "))) {
      const startsTable = !last || row.afterGap || Boolean(last.onlyText);
      mayBeHeader = startsTable && row.filled.length > 1;
      kept.push({ ...row, afterGap: row.afterGap || afterDashes });
      afterDashes = false;
    }
  }
  return kept;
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
  return LABEL.exec(text)?.[1] ?? headingText(text);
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
  if (HEADING.test(text) && areFew(typedHeadings(below), below)) {
    // An instruction may stand between it and a marked list.
    const isSentence = /[.!]$/.test(below[0].onlyText) && !isMarked(below[0]);
    return isSentence && mostly(below.slice(1), isMarked, 1) ? 2 : 1;
  }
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
  const isOnlyCapital = pattern("unpunctuated").test(text) && isCapitalizedAlone(first, below);
  if (isCapitalized(text) && (hasTitleWords || othersAreWide || isOnlyCapital || onlyGapIsBelow)) {
    warn(first.line, "list-could-be-title", { text });
  }
  return 0;
}
