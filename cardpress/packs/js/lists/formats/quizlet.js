// Quizlet's exports, whose two separators are the user's choice.
// Twin of packs/lists/formats/quizlet.py.

import { countRepeats, hasWords, splitInTwo, withLongerClue } from "../halves.js";
import { SIZES, matches, pattern } from "../dialects.js";
import { mostly, occurrences, strip } from "../counting.js";
import { MOST_ROWS, cellsOf, firstLines, rowOf, tooManyCells } from "../rows.js";
import { clean } from "../../text.js";

/** @import {Row} from "../rows.js" */

/**
 * A row for each card, or null if the text is not cut by two separators that alternate.
 * @param {string} text
 * @param {boolean} byLine The one between cards is a line break.
 */
export function readQuizletCards(text, byLine = false) {
  const sample = strip(text.slice(0, SIZES.quizlet_sample_characters), " \n");
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [mark] of sample.matchAll(pattern("separator", "g")))
    counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 6);
  const marks = commonest
    .filter(([, count]) => count >= SIZES.fewest_quizlet_cards - 1)
    .map(([mark]) => mark);
  if (byLine && mostly(firstLines(sample), matches("has_columns"), 1 / 10)) return null;
  const cardSeparators = byLine ? ["\n"] : marks.filter(matches("between_cards"));
  for (const betweenCards of sample.startsWith('"') ? [] : cardSeparators) {
    const betweenSides = marks.find(
      (mark) =>
        !mark.includes(strip(betweenCards, " ")) &&
        mark !== ", " &&
        separatorsAlternate(sample, betweenCards, mark),
    );
    if (betweenSides) return cardsOf(text, betweenCards, betweenSides);
  }
  return null;
}

/** Quizlet puts no space after its comma or semicolon, and a writer does. @param {string} mark */
const separatorPattern = (mark) =>
  new RegExp(
    mark.replace(/[|\\^*$]/g, "\\$&") + (",;".includes(mark) ? pattern("no_pause").source : ""),
  );

/** @param {string} sample @param {string} betweenCards @param {string} betweenSides */
function separatorsAlternate(sample, betweenCards, betweenSides) {
  const divider = separatorPattern(betweenSides);
  const pieces = sample.split(separatorPattern(betweenCards));
  const found = pieces
    .filter((card) => strip(card, " \n"))
    .map((card) => splitInTwo(card, divider));
  const pairs = found.filter((pair) => pair !== null);
  const terms = pairs.map(([term]) => term);
  if (pairs.length < SIZES.fewest_quizlet_cards || 3 * countRepeats(terms) > terms.length)
    return false;
  if (betweenCards !== "\n" && (!splitInTwo(pieces[0], divider) || terms.join("").includes("\n")))
    return false;
  if (!mostly(pairs, ([, definition]) => !divider.test(definition))) return false;
  if (matches("between_sides")(betweenSides)) {
    // "1,000" and "9 - 4" are entries.
    const areWords = mostly(pairs, (pair) => pair.some(hasWords));
    const areNumbers =
      ",;".includes(betweenSides) && mostly(pairs, ([, definition]) => /^[0-9]/.test(definition));
    return (
      mostly(found, Boolean, 0.6) &&
      (betweenSides === "\t" || (areWords && !(areNumbers && betweenCards === "\n")))
    );
  }
  return (
    mostly(found, Boolean, 0.9) &&
    mostly(
      pairs,
      (pair) =>
        pair.every(hasWords) && occurrences(pair[0], " ") < 3 && occurrences(pair[1], " ") > 1,
    )
  );
}

/** @param {string} text @param {string} betweenCards @param {string} betweenSides */
function cardsOf(text, betweenCards, betweenSides) {
  /** @type {Row[]} */
  const rows = [];
  const divider = separatorPattern(betweenSides);
  let [line, gap] = [1, false];
  const cards = text.split(separatorPattern(betweenCards), 4 * MOST_ROWS + 1);
  for (const [index, card] of cards.entries()) {
    const start = line + occurrences(card.match(/^[ \n]*/)?.[0] ?? "", "\n");
    line += occurrences(card, "\n") + Number(betweenCards === "\n");
    if (rows.length >= MOST_ROWS || index === 4 * MOST_ROWS) throw tooManyCells(start);
    const at = card.search(divider);
    const sides = at < 0 ? [card] : [card.slice(0, at), card.slice(at + betweenSides.length)];
    const row = rowOf(start, cellsOf(sides.map(clean)), gap && rows.length > 0);
    const last = rows.at(-1);
    gap = !row.filled.length;
    if (gap) continue;
    // Without two sides, the separator was part of a definition.
    if (at >= 0 || betweenCards === "\n" || !last) rows.push(row);
    else rows[rows.length - 1] = withLongerClue(last, betweenCards + row.onlyText);
  }
  return rows;
}
