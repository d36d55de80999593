// Lines that hold two things: "word - definition" or "Artist - Song".
// Twin of packs/lists/roles/definitions.py.

import { matches, pattern } from "../dialects.js";
import { isHeader } from "../header.js";
import { countRepeats, hasWords, splitInTwo, withLongerClue } from "../halves.js";
import { startsSmall } from "./capitals.js";
import { namesGroups } from "./header-row.js";
import { guessedHeadings } from "./headings.js";
import { count, mostly, occurrences } from "../counting.js";
import { cellAt, cellOf, withCells } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Row} from "../rows.js" */
/** @typedef {string[] | null} Pair */

/**
 * Cut the words' column in two, where that is the form of the list and not of one phrase.
 * @param {Row[]} rows
 * @param {string[]} roles
 * @param {string} title
 * @param {Warn} warn
 */
export function splitWordsByGuess(rows, roles, title, warn) {
  const column = roles.indexOf("text");
  const pairs = bestPairs(rows, column, true);
  if (count(pairs, Boolean) < 2 || !mostly(pairs, Boolean, 1 / 4)) return { rows, roles };
  const first = rows[pairs.findIndex(Boolean)];
  const [word, clue] = pairs.find(Boolean) ?? [];
  if (!mostly(pairs, Boolean)) {
    warn(first.line, "list-few-clues", { text: cellAt(first, column).text });
    return { rows, roles };
  }
  const songs = pairsOf(rows, column, "song_divider", false);
  const songPairs = songs.filter((pair) => pair !== null);
  const rolesIfSongs = mostly(songs, Boolean) ? songRoles(songPairs, title) : null;
  roles = roles.toSpliced(column, 1, ...(rolesIfSongs ?? ["text", "clue"]));
  if (rolesIfSongs) {
    const [text, artist] = rolesIfSongs[0] === "text" ? [word, clue] : [clue, word];
    warn(first.line, "list-songs", { text, artist });
    return { rows: pairsAsCells(rows, column, songs, roles), roles };
  }
  warn(first.line, "list-divided", { text: word });
  return { rows: withContinuationsJoined(pairsAsCells(rows, column, pairs, roles), warn), roles };
}

/**
 * Cut a column in two because the user has named one more column than there is.
 * @param {Row[]} rows
 * @param {number} column
 * @param {string[]} roles
 * @param {Warn} warn
 */
export function splitColumnAsAsked(rows, column, roles, warn) {
  let pairs = bestPairs(rows, column, false);
  if (!mostly(pairs, Boolean, 1 / 4)) pairs = pairsOf(rows, column, "any_divider", false);
  const cut = pairs.some(Boolean) ? pairsAsCells(rows, column, pairs, roles) : rows;
  return roles.join() === "text,clue" ? withContinuationsJoined(cut, warn) : cut;
}

/**
 * Join a definition's further lines to it. A line that is like the words stays an entry.
 * @param {Row[]} rows
 * @param {Warn} warn
 */
export function withContinuationsJoined(rows, warn) {
  const cards = rows.filter((row) => row.filled.length > 1);
  if (cards.length < 3 || isHeader(cards[0].cells) || cards.some((row) => row.cells.length > 2))
    return rows;
  if (namesGroups(cards[0])) return rows;
  const mostSpaces = Math.max(...cards.map((card) => occurrences(card.cells[0].text, " ")));
  const gapsBetween = mostly(cards.slice(1), (card) => card.afterGap);
  const headings = new Set(guessedHeadings(rows).map((row) => row.line));
  const singles = rows.filter(
    (row) =>
      row.line > cards[0].line &&
      !headings.has(row.line) &&
      row.onlyText &&
      row.cells[0].text &&
      !matches("remark")(row.onlyText),
  );
  const continuations = new Set(
    singles.filter(({ onlyText, afterGap }) => {
      const extraWords = occurrences(onlyText, " ") - mostSpaces;
      const looksContinued = extraWords >= 0 && matches("continuation")(onlyText);
      return !afterGap && (gapsBetween || extraWords > 1 || looksContinued);
    }),
  );
  if (
    cards.length < 2 * singles.length &&
    (continuations.size < singles.length || 4 * cards.length < singles.length)
  )
    return rows;
  /** @type {Row[]} */
  const kept = [];
  for (const row of rows) {
    const last = kept[kept.length - 1];
    if (continuations.has(row) && last.filled.length > 1) {
      kept[kept.length - 1] = withLongerClue(last, ` ${row.onlyText}`);
    } else kept.push(row);
  }
  const lines = new Set(kept.map((row) => row.line));
  for (const code of ["list-continued", "list-no-clue"]) {
    const some = singles.filter((row) => lines.has(row.line) === (code === "list-no-clue"));
    if (some.length) warn(some[0].line, code, { text: some[0].onlyText, count: some.length });
  }
  return kept;
}

/** @param {Row[]} rows @param {number} column @param {string} divider @param {boolean} wordsOnly */
const pairsOf = (rows, column, divider, wordsOnly) =>
  rows.map((row) => {
    const cell = cellAt(row, column);
    const pair = cell.literal ? null : splitInTwo(cell.text, pattern(divider));
    return !wordsOnly || pair?.every(hasWords) ? pair : null;
  });

/** @param {Row[]} rows @param {number} column @param {boolean} wordsOnly */
function bestPairs(rows, column, wordsOnly) {
  const ways = ["dash_divider", "colon_divider"].map((divider) => {
    const pairs = pairsOf(rows, column, divider, wordsOnly);
    const spaces = pairs.reduce((sum, pair) => sum + (pair ? occurrences(pair[0], " ") : 0), 0);
    return { pairs, spaces, found: count(pairs, Boolean) };
  });
  // Where both fit, as in "cow: a farm animal - it moos", the shorter words are the right ones.
  return ways.sort((a, b) => b.found - a.found || a.spaces - b.spaces)[0].pairs;
}

/**
 * A line that has no divider goes under the words.
 * @param {Row[]} rows
 * @param {number} column
 * @param {Pair[]} pairs
 * @param {string[]} roles
 */
const pairsAsCells = (rows, column, pairs, roles) =>
  rows.map((row, index) => {
    const whole = [cellAt(row, column), cellOf()];
    if (roles[column + 1] === "text") whole.reverse();
    return withCells(row, column, ...(pairs[index]?.map((half) => cellOf(half)) ?? whole));
  });

/**
 * The halves' roles if these are songs, which show in repeated artists or their words.
 * @param {string[][]} pairs
 * @param {string} title
 */
function songRoles(pairs, title) {
  const [left, right] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const names =
    mostly(right, (text) => !startsSmall(text) && !matches("lowercase_word")(text)) &&
    mostly(left, (text) => !startsSmall(text));
  const titles =
    matches("music_title")(title) ||
    (mostly(right, (text) => text.includes(" "), 1 / 2) &&
      mostly(pairs, (pair) => matches("song_words")(pair.join(" ")), 1 / 5));
  if (countRepeats(left) > countRepeats(right) && (names || 5 * countRepeats(left) >= left.length))
    return ["note", "text"];
  if (names && titles)
    return countRepeats(right) > countRepeats(left) ? ["text", "note"] : ["note", "text"];
  return null;
}
