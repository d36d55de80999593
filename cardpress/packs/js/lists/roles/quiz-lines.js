// A quiz as lines: "Q:" and "A:", or Moodle's Aiken. Twin of packs/lists/roles/quiz_lines.py.

import { clean } from "../../text.js";
import { mostly } from "../counting.js";
import { matches, pattern, rewrite } from "../dialects.js";
import { LIMITS, cellOf, numberedLines, rowOf } from "../rows.js";
import { headingText } from "./headings.js";
import { chosenBy } from "./quiz-table.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, SourceRows} from "../rows.js" */
/**
 * Any line that is no part of a question is one too, and never gets an answer.
 * @typedef {{line: number, text: string, isLabelled: boolean, choices: string[], answer: string}} Question
 */

// Longer texts are refused or cut later on.
const LONG = 4 * LIMITS.ENTRY_CHARACTERS;

/** @param {string} text @param {Options} options @param {Warn} warn @returns {SourceRows | null} */
export function readQuizLines(text, options, warn) {
  text = rewrite("quiz_text", text);
  if (!matches("quiz_sign")(text)) return null;
  const found = questionsIn(text);
  const answered = found.filter((one) => one.answer);
  if (answered.length < 2 || !mostly(found, (one) => one.answer, 1 / 2)) return null;
  const title =
    found[0].answer || found[0].isLabelled ? "" : headingText(found.splice(0, 1)[0].text);
  const isHeading = (/** @type {Question} */ one) =>
    !one.answer && (one.text[0] === "#" || matches("group_name")(one.text));
  const headings = found
    .filter(isHeading)
    .map(({ line, text }) => ({ line, text: headingText(text) }));
  const rows = found
    .filter((one) => !isHeading(one))
    .map((one) => rowOf(one.line, [cellOf(one.text, true), cellOf(one.answer)]));
  const roles = matches("quiz_front")(text) ? ["text", "clue"] : ["clue", "text"];
  if (roles[0] === "clue" && !options.roles.length) warn(answered[0].line, "list-quiz");
  return { rows, isExport: true, title, headings, roles };
}

/** @param {string} text */
function questionsIn(text) {
  /** @type {Question[]} */
  const found = [{ line: 0, text: "", isLabelled: false, choices: [], answer: "" }];
  let previous = 0;
  for (const { line, content } of numberedLines(text)) {
    for (const part of rewrite("quiz_line", clean(content.slice(0, LONG))).split("\n")) {
      if (!part || matches("quiz_aside")(part)) continue;
      const label = pattern("question_label").exec(part);
      if (label || !addsTo(found[found.length - 1], part, line === previous + 1)) {
        const [start] = label ?? pattern("question_number").exec(part) ?? [""];
        found.push({
          line,
          text: part.slice(start.length),
          isLabelled: Boolean(label),
          choices: [],
          answer: "",
        });
      }
      previous = line;
    }
  }
  for (const one of found) {
    // "A." under "Q." was no choice.
    if (one.isLabelled && one.choices.length === 1) one.answer ||= one.choices[0];
  }
  return found.filter((one) => one.text);
}

/**
 * Adds the text to the question if it is a choice, the answer or a further line of either.
 * @param {Question} last
 * @param {string} text
 * @param {boolean} isNextLine
 */
function addsTo(last, text, isNextLine) {
  const [choice, answer] = [pattern("choice_line").exec(text), pattern("answer_line").exec(text)];
  // Only where questions have a label can a bare line be told from the next question.
  const isMore = last.isLabelled && !last.choices.length && !text.startsWith("#");
  const takesChoices = last.choices.length || !last.answer;
  if (answer && (last.isLabelled || !answer[1]) && !last.answer) {
    const key = pattern("choice_line").exec(answer[2])?.[2] ?? answer[2];
    // A letter that no choice has is no answer.
    const isMark = last.choices.length && matches("quiz_marks")(key) && !last.choices.includes(key);
    last.answer = chosenBy(key, last.choices)[0] ?? (isMark ? "" : answer[2]);
  } else if (
    choice &&
    ["◦", "ABCDEFGH"[last.choices.length]].includes(choice[2].toUpperCase()) &&
    takesChoices
  ) {
    last.choices.push(choice[3]);
    if (choice[1]) last.answer ||= choice[3];
  } else if (last.answer) {
    if (!(isMore && isNextLine) || matches("group_name")(text)) return false;
    last.answer = `${last.answer} ${text}`.slice(0, LONG);
  } else if (isMore) last.text = clean(`${last.text} ${text}`.slice(0, LONG));
  else return false;
  return true;
}
