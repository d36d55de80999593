// Quizlet's exports, whose two separators are the user's choice. Twin of packs/lists/formats/quizlet.py.

import { halves, isWording, repeats } from "../definitions.js";
import { matches, pattern } from "../dialects.js";
import {
  MOST_ROWS,
  cellAt,
  cellOf,
  firstLines,
  most,
  occurrences,
  rowOf,
  strip,
  tooLong,
  withCells,
} from "../rows.js";
import { clean } from "../../text.js";

/** @import {Row} from "../rows.js" */

const SAMPLE_CHARACTERS = 20_000;
const FEWEST_CARDS = 4;

/**
 * A row for each card, or null if no two separators take turns through the text.
 * @param {string} text
 * @param {boolean} byLine The one between cards is a line break.
 */
export function readCards(text, byLine = false) {
  const sample = strip(text.slice(0, SAMPLE_CHARACTERS), " \n");
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [mark] of sample.matchAll(pattern("separator", "g")))
    counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 6);
  const marks = commonest.filter(([, count]) => count >= FEWEST_CARDS - 1).map(([mark]) => mark);
  if (byLine && most(firstLines(sample), matches("has_columns"), 1 / 10)) return null;
  const ends = byLine ? ["\n"] : marks.filter(matches("between_cards"));
  for (const end of sample.startsWith('"') ? [] : ends) {
    const middle = marks.find(
      (mark) => !mark.includes(strip(end, " ")) && mark !== ", " && takeTurns(sample, end, mark),
    );
    if (middle) return cardsOf(text, end, middle);
  }
  return null;
}

/** Quizlet puts no space after its comma or semicolon, and a writer does. @param {string} mark */
const finder = (mark) =>
  new RegExp(mark.replace(/[|\\^*$]/g, "\\$&") + (",;".includes(mark) ? "(?! {1,9}[^ \n])" : ""));

/** @param {string} sample @param {string} end @param {string} middle */
function takeTurns(sample, end, middle) {
  const divider = finder(middle);
  const pieces = sample.split(finder(end));
  const found = pieces.filter((card) => strip(card, " \n")).map((card) => halves(card, divider));
  const pairs = found.filter((pair) => pair !== null);
  const terms = pairs.map(([term]) => term);
  if (pairs.length < FEWEST_CARDS || 3 * repeats(terms) > terms.length) return false;
  if (end !== "\n" && (!halves(pieces[0], divider) || terms.join("").includes("\n"))) return false;
  if (!most(pairs, ([, definition]) => !divider.test(definition))) return false;
  if (matches("between_sides")(middle)) {
    // "1,000" and "9 - 4" are entries.
    const worded = most(pairs, (pair) => pair.some(isWording));
    const numbers =
      ",;".includes(middle) && most(pairs, ([, definition]) => /^[0-9]/.test(definition));
    return most(found, Boolean, 0.6) && (middle === "\t" || (worded && !(numbers && end === "\n")));
  }
  return (
    most(found, Boolean, 0.9) &&
    most(
      pairs,
      (pair) =>
        pair.every(isWording) && occurrences(pair[0], " ") < 3 && occurrences(pair[1], " ") > 1,
    )
  );
}

/** @param {string} text @param {string} end @param {string} middle */
function cardsOf(text, end, middle) {
  /** @type {Row[]} */
  const rows = [];
  const divider = finder(middle);
  let [line, gap] = [1, false];
  for (const [index, card] of text.split(finder(end), 4 * MOST_ROWS + 1).entries()) {
    const start = line + occurrences(card.match(/^[ \n]*/)?.[0] ?? "", "\n");
    line += occurrences(card, "\n") + Number(end === "\n");
    if (rows.length >= MOST_ROWS || index === 4 * MOST_ROWS) throw tooLong(start);
    const at = card.search(divider);
    const sides = at < 0 ? [card] : [card.slice(0, at), card.slice(at + middle.length)];
    const row = rowOf(
      start,
      sides.map((side) => cellOf(clean(side))),
      gap && rows.length > 0,
    );
    const last = rows.at(-1);
    gap = !row.filled.length;
    if (gap) continue;
    // Without two sides, the separator was part of a definition.
    if (at >= 0 || end === "\n" || !last) rows.push(row);
    else
      rows[rows.length - 1] = withCells(last, 1, cellOf(cellAt(last, 1).text + end + row.onlyText));
  }
  return rows;
}
