// A quiz as a table: Kahoot, Blooket, Quizizz, Gimkit. Twin of packs/lists/roles/quiz_table.py.

import { count } from "../counting.js";
import { SIZES, matches, rewrite } from "../dialects.js";
import { LEFT_OUT, cellAt, cellOf, withCells } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, Row, SourceRows} from "../rows.js" */

/**
 * A quiz's header, and the columns that it names.
 * @param {Row[]} rows
 */
export function findQuizHeader(rows) {
  for (const header of rows.slice(0, SIZES.quiz_header_rows)) {
    const names = header.cells.map(({ text }) =>
      rewrite("quiz_header", text.slice(0, 200).toLowerCase()),
    );
    const [question, key, choices, wrong] = ["question", "key", "choice", "wrong"].map((kind) =>
      [...names.keys()].filter((at) => matches(`quiz_${kind}`)(names[at])),
    );
    choices.sort((a, b) => names[a].slice(-1).localeCompare(names[b].slice(-1)));
    if (question.length && key.length && (wrong.length || choices.length > 1))
      return { header, question: question[0], key: key[0], choices };
    if (header === rows[0] && names.join("\t") === "q\ta")
      return { header, question: 0, key: 1, choices: [] };
  }
  return null;
}

/**
 * The rows under a quiz's header, with each right answer written out in its column.
 * @param {Row[]} rows
 * @param {Options} options
 * @param {Warn} warn
 * @returns {SourceRows | null}
 */
export function readQuizTable(rows, options, warn) {
  const found = findQuizHeader(rows);
  if (!found) return null;
  const { header, question, key, choices } = found;
  const body = withAnswers(rows.slice(rows.indexOf(header) + 1), key, choices, warn);
  const roles = header.cells.map(
    (_, at) => ({ [question]: "clue", [key]: "text" })[at] ?? LEFT_OUT,
  );
  if (!options.roles.length) warn(header.line, "list-quiz");
  const title = matches("quiz_template")(rows[0].onlyText) ? "" : rows[0].onlyText;
  return { rows: body, isExport: true, title, header, roles };
}

/**
 * The choices that a key such as "2", "B" or "1, 3" stands for.
 * @param {string} key
 * @param {string[]} choices
 */
export function chosenBy(key, choices) {
  if (!matches("quiz_marks")(key)) return [];
  const marks = key.toUpperCase().match(/[1-9A-Z]/g) ?? [];
  const chosen = marks.map(
    (mark) => choices[Number(mark) ? Number(mark) - 1 : "ABCDEFGH".indexOf(mark)],
  );
  return chosen.every(Boolean) ? chosen : [];
}

/** @param {Row[]} rows @param {number} key @param {number[]} choices @param {Warn} warn */
function withAnswers(rows, key, choices, warn) {
  const quiz = rows.map((row) => ({
    row,
    mark: cellAt(row, key).text,
    texts: choices.map((at) => cellAt(row, at).text),
  }));
  // In a quiz of sums, "4" may be the fourth choice or the answer itself.
  const asMarks = count(quiz, ({ mark, texts }) => chosenBy(mark, texts).length);
  const hasMarks =
    asMarks > 0 && asMarks >= count(quiz, ({ mark, texts }) => mark && texts.includes(mark));
  const answered = quiz.map(({ row, mark, texts }) => {
    const chosen = hasMarks ? chosenBy(mark, texts) : [mark];
    const isTyped = row.cells.some((cell) => matches("quiz_typed")(cell.text));
    const text = chosen[0] || texts.find((one) => one && (one === mark || isTyped)) || "";
    return { row: withCells(row, key, cellOf(text, true)), text, hasSeveral: chosen.length > 1 };
  });
  const several = answered.find((one) => one.hasSeveral);
  if (several) warn(several.row.line, "list-several-answers", { text: several.text });
  return answered.map(({ row }) => row).filter((row) => row.filled.length);
}
