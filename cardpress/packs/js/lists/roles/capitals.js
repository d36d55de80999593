// Capital letters, which set titles and headers apart. Twin of packs/lists/roles/capitals.py.

import { count } from "../counting.js";

/** @import {Row} from "../rows.js" */

/** @param {string} text */
export function isCapitalized(text) {
  const [first = ""] = text;
  return first !== first.toLowerCase();
}

/** @param {string} text */
export const startsSmall = (text) => /^\p{Lowercase}/u.test(text);

/**
 * Whether the row starts with a capital and hardly any below it does.
 * @param {Row} row
 * @param {Row[]} below
 */
export function isCapitalizedAlone(row, below) {
  const capitals = count(below, (other) => isCapitalized(other.filled[0].text));
  return isCapitalized(row.filled[0].text) && below.length >= 3 && 5 * capitals <= below.length;
}
