// Where typed lines are cut, apart from tabs and bars. Twin of packs/lists/roles/cuts.py.

import { mostly } from "../counting.js";
import { SIZES, matches, pattern, rewrite } from "../dialects.js";
import { readQuizletCards } from "../formats/quizlet.js";
import { firstLines, splitRows } from "../rows.js";
import { commaOfHeader, readCommas } from "./commas.js";
import { withContinuationsJoined } from "./definitions.js";
import { headerOfTwoNames } from "./header-row.js";
import { readQuizLines } from "./quiz-lines.js";
import { findQuizHeader } from "./quiz-table.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, SourceRows} from "../rows.js" */

/** @param {SourceRows} source @param {Options} options @param {Warn} warn @returns {SourceRows} */
export function withLinesCut(source, options, warn) {
  const { text = "", rows, sheet } = source;
  const oneColumn = !sheet && mostly(rows, (row) => row.filled.length === 1, 1);
  const comma =
    oneColumn &&
    (pattern("week_table").exec(text)?.[1] || commaOfHeader(rows) || commaOfQuiz(text));
  if (comma) return { rows: splitRows(text, comma, { sheet: true }), sheet: true };
  if (text && options.wholeLines && headerOfTwoNames(rows, source) < 0)
    return { rows: splitRows(text, "", { sheet }), sheet };
  const quiz = readQuizLines(text, options, warn);
  if (quiz || !text || sheet) return quiz ?? source;
  const cut = asColumns(text, Boolean(source.hasBars));
  const listed = !cut && oneColumn && readCommas(text, rows, options, warn);
  if (listed) return listed;
  source = cut ?? source;
  if (source.hasBars || options.everyCell) return source;
  return { ...source, rows: withContinuationsJoined(source.rows, warn) };
}

/** @param {string} text @param {boolean} hasBars @returns {SourceRows | null} */
function asColumns(text, hasBars) {
  const cards = readQuizletCards(text);
  if (cards) return { rows: cards };
  const linedUp = !hasBars && gapsAsTabs(text);
  const rows = linedUp ? splitRows(linedUp, "\t") : readQuizletCards(text, true);
  return rows && { rows, isGuess: true };
}

/** @param {string} text */
function commaOfQuiz(text) {
  const top = text.slice(0, SIZES.quiz_header_characters);
  return [...",;"].find((comma) => findQuizHeader(splitRows(top, comma, { sheet: true })));
}

/**
 * The text with tabs where spaces line up its columns, or "" if they do not.
 * @param {string} text
 */
function gapsAsTabs(text) {
  if (!text.includes("  ")) return "";
  const tidy = rewrite("spaces_in_text", text);
  const lines = firstLines(tidy);
  // Two spaces may be a slip, or the way in which every space of a file was saved.
  const isLinedUp = lines.some((line) => matches("aligned")(line) && !line.includes("\t"))
    ? mostly(lines, (line) => line.includes("\t") || matches("gap")(line), 1 / 2)
    : mostly(lines, matches("one_gap"));
  if (!isLinedUp) return "";
  const gaps = lines.map((line) => pattern("gap").exec(line)).filter((found) => found !== null);
  const starts = [...new Set(gaps.map((found) => found.index + found[0].length))];
  const start = starts.length === 1 ? starts[0] : 0;
  // In columns of a fixed width, the longest word has a single space after it.
  const withTabs = (/** @type {string} */ line) =>
    line[start - 1] === " " && line.includes(" ", start) && !matches("gap")(line)
      ? `${line.slice(0, start)}\t${line.slice(start)}`
      : line.replace(pattern("gap", "g"), "\t");
  return tidy.replace(/^[^\t\n]+$/gm, withTabs);
}
