// Tells a translation from a clue. Twin of packs/lists/roles/translations.py.

import { matches } from "../dialects.js";
import { headerWord, isLanguage } from "../header.js";
import { LEFT_OUT, cellAt, columnsOf } from "../rows.js";

/** @import {Cell, Row} from "../rows.js" */

/** @param {Cell} name */
const translates = (name) =>
  isLanguage(headerWord(name)) || matches("translation_header")(name.text);

/**
 * Under "Word, Spanish" the clues are translations too. "Spanish, English" is only a quiz.
 * @param {Row | null} header
 * @param {string[]} roles
 */
export const translatingClues = (header, roles) =>
  !header || columnsOf("text", roles).some((at) => isLanguage(headerWord(cellAt(header, at))))
    ? []
    : columnsOf("clue", roles).filter((at) => translates(cellAt(header, at)));

/**
 * The roles, with a column that would be left out as the translation, or as what to say.
 * @param {Row} header
 * @param {string[]} given
 * @param {import("../messages.js").Warn} warn
 */
export function withTranslation(header, given, warn) {
  const [roles, unused] = [[...given], columnsOf(LEFT_OUT, given)];
  const name = (/** @type {number} */ at) => cellAt(header, at);
  const say = unused.find((at) => matches("say_header")(name(at).text));
  if (say !== undefined) roles[say] = "say";
  let spare = unused.filter((at) => translates(name(at)));
  const clues = unused.filter((at) => headerWord(name(at)).kind === "clue" && !spare.includes(at));
  const both = translatingClues(header, roles);
  if (both.length && clues.length) [roles[clues[0]], spare] = ["clue", both];
  for (const at of spare.slice(0, 1)) {
    roles[at] = "translation";
    if (isLanguage(headerWord(name(at))))
      warn(header.line, "list-translation", { text: name(at).text });
  }
  for (const at of spare.length ? [] : both) {
    const other = name(roles.indexOf("text")).text;
    warn(header.line, "list-language-as-clue", { text: name(at).text, other });
  }
  return roles;
}
