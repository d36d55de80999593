// Reads a class list's Support column. Twin of packs/lists/class_support.py.

import { range } from "../model.js";
import WORDS from "../support-words.js";
import { mostly } from "./counting.js";
import { startsSmall } from "./roles/capitals.js";
import { LIMITS, textsIn } from "./rows.js";

/** @import {Row} from "./rows.js" */

const BETWEEN = new RegExp(WORDS.between);

/** @param {string} text */
const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[-–—_ ]+/g, " ")
    .replace(/^[ .:]+|[ .:]+$/g, "");

/**
 * It may explain itself, as in "Support (large, pictures or notes)".
 * @param {string} text
 */
export const isSupportHeader = (text) =>
  WORDS.headers.includes(folded(text.slice(0, 100).split("(")[0]));

/**
 * None unless every word is known, since "no pictures" asks for no pictures.
 * @param {string} part
 */
function choicesIn(part) {
  const found = [];
  for (let rest = `${part} `; rest;) {
    const known = WORDS.phrases.find(([phrase]) => rest.startsWith(`${phrase} `));
    if (!known) return [];
    found.push(known[1]);
    rest = rest.slice(known[0].length + 1);
  }
  return found.filter(Boolean);
}

/**
 * The choices between spaces, and whether any other text was dropped.
 * @param {string[]} cells
 */
export function readSupport(cells) {
  const found = cells
    .map((cell) => folded(cell.slice(0, LIMITS.ENTRY_CHARACTERS)))
    .filter((text) => !WORDS.nothing.includes(text))
    .flatMap((text) => text.split(BETWEEN).flatMap((part) => part.trim() || []))
    .map(choicesIn);
  return {
    choices: WORDS.choices.filter((choice) => found.flat().includes(choice)).join(" "),
    dropped: found.some((one) => !one.length),
  };
}

/** @param {string} text */
export const isSupport = (text) => Boolean(readSupport([text]).choices);

/**
 * "Grande" may be a surname, which "grande" is not.
 * @param {string[]} texts
 */
const holdsChoices = (texts) =>
  texts.some((text) => startsSmall(text) && isSupport(text)) || mostly(texts, isSupport, 1 / 2);

/**
 * A name, and any choices that follow it without a comma, as in "Dan large print".
 * @param {string} cell
 */
export function splitSupport(cell) {
  for (const { index } of cell.matchAll(/ /g)) {
    const [name, rest] = [cell.slice(0, index), cell.slice(index + 1)];
    const mayBeSurname = /^\p{L}+$/u.test(rest) && startsSmall(rest) === startsSmall(name);
    const { choices, dropped } = readSupport([rest]);
    if (choices && !dropped && !mayBeSurname) return [name, rest];
  }
  return [cell, ""];
}

/**
 * Without a header, it is the column after the names, if that holds choices. A comma between two
 * choices starts another cell, so the last column takes all that follow it.
 * @param {Row | null} header
 * @param {Row[]} rows
 * @param {number[]} names
 */
export function supportColumns(header, rows, names) {
  const last = header ? header.cells.length - 1 : Math.max(0, ...names) + 1;
  const found = header
    ? header.cells.flatMap(({ text }, at) => (isSupportHeader(text) ? at : []))
    : [last].filter((at) => holdsChoices(textsIn(rows, at)));
  return found.includes(last) ? [...found, ...range(last + 1, last + WORDS.choices.length)] : found;
}
