// Raised and lowered text as plain text of the same meaning. Twin of packs/lists/formats/raised.py.

import DIALECTS from "../../dialects.js";
import { matches } from "../dialects.js";

/**
 * @typedef {object} Run
 * @property {string} text
 * @property {string} position "superscript", "subscript", or anything else for text on the line.
 */

const MARKS = new Map(Object.entries({ superscript: "^", subscript: "_" }));

/**
 * Ten cubed is "10³", two to the x is "2^x", and fourth is still "4th".
 * @param {Run[]} runs
 */
export function joinRuns(runs) {
  /** @type {Run[]} */
  const merged = [];
  for (const { text, position } of runs) {
    const last = merged.at(-1);
    if (last?.position === position) last.text += text;
    else if (text) merged.push({ text, position });
  }
  for (const [at, run] of merged.entries()) {
    const [mark, inner] = [MARKS.get(run.position), run.text.trim()];
    if (!mark || !inner) continue;
    const before = merged[at - 1]?.text.slice(-12) ?? "";
    const [gap, after] = run.text.split(inner);
    if (!matches("same_on_the_line")(before + gap + mark + inner.slice(0, 40)))
      run.text = gap + offTheLine(inner, run.position, after || merged[at + 1]?.text) + after;
  }
  return merged.map((run) => run.text).join("");
}

/**
 * In Unicode's own forms if it has them all, or else after ^ or _.
 * @param {string} text
 * @param {string} position
 */
export function offTheLine(text, position, following = "") {
  const forms = DIALECTS.small_forms;
  const small = [...text].map((character) => forms[position][forms.plain.indexOf(character)]);
  if (small.every(Boolean)) return small.join("");
  const isClear = small.length === 1 && !/^[0-9a-z]/i.test(following);
  return MARKS.get(position) + (isClear ? text : `(${text})`);
}
