// Finds the headings between groups of entries. Twin of packs/lists/roles/headings.py.

import { mostly } from "../counting.js";
import { matches, pattern } from "../dialects.js";
import { isCapitalized } from "./capitals.js";
import { isMarked } from "./markers.js";

/** @import {Row} from "../rows.js" */

const HEADING = pattern("heading");

/** @param {Row[]} some @param {Row[]} rows */
export const areFew = (some, rows) => 3 * some.length <= rows.length;

/** @param {string} text */
export const headingText = (text) =>
  (HEADING.exec(text) ?? pattern("framed").exec(text))?.slice(1).find(Boolean) ?? text;

/**
 * Those that say what they are, as "# Verbs" and "Verbs:" do.
 * @param {Row[]} rows
 */
export const typedHeadings = (rows) =>
  rows.filter((row) => HEADING.test(row.onlyText) && !isMarked(row));

/**
 * Bare lines such as "Week 2". In a sheet, "Verbs:" is a guess too.
 * @param {Row[]} rows
 */
export function guessedHeadings(rows, sheet = false) {
  const lone = [...rows.keys()]
    .slice(0, -1)
    .filter((at) => rows[at].onlyText && !isMarked(rows[at]));
  let named = lone.filter(
    (at) =>
      matches("group_name")(rows[at].onlyText) ||
      matches("framed")(rows[at].onlyText) ||
      (sheet && HEADING.test(rows[at].onlyText)),
  );
  // "1. Woche" starts as an entry of a numbered list does.
  const counted = [...rows.keys()]
    .slice(0, -1)
    .filter((at) => isMarked(rows[at]) && matches("group_name")(rows[at].onlyText));
  if (counted.length > 1) named.push(...counted);
  if (named.length === 1 && !rows[named[0]].afterGap) named = [];
  const short = lone.filter((at) => matches("short_line")(rows[at].onlyText));
  let restarts = lone.filter((at) => matches("first_number")(rows[at + 1].filled[0].text));
  // Above the first number stands a title.
  if (!rows.slice(0, restarts.at(-1) ?? 0).some(isMarked)) restarts = [];
  if (typedHeadings(rows.slice(0, 1)).length) named = named.filter(Boolean); // The first is the title.
  const all = new Set([...named, ...restarts, ...standingOut(rows, short)]);
  const found = rows.filter((_, at) => all.has(at));
  const weeks = named.filter((at) => matches("group_name")(rows[at].onlyText));
  const areWeeks = weeks.length === found.length && weeks.every((at) => !all.has(at + 1));
  return areFew(found, rows) || areWeeks ? found : [];
}

/**
 * Those that differ from the entries in two ways, if every group starts with one.
 * @param {Row[]} rows
 * @param {number[]} candidates
 */
function standingOut(rows, candidates) {
  const hasForm = (/** @type {Row} */ row) =>
    row.filled.length > 1 ||
    isMarked(row) ||
    row.isIndented ||
    matches("dash_divider")(row.onlyText);
  const firsts = rows.map((row) => row.filled[0].text);
  const entriesHaveForm = mostly(rows, hasForm, 1 / 2);
  const capitals = [isCapitalized, matches("all_capitals")].filter(
    (test) => !mostly(firsts, test, 2 / 5),
  );
  let found = candidates.filter((at) => {
    if (!isCapitalized(firsts[at])) return false;
    const startsGroup = at <= 1 || rows[at].afterGap;
    const hasCapitals = capitals.some((test) => test(firsts[at]) && !test(firsts[at + 1]));
    return (
      [startsGroup, hasCapitals, entriesHaveForm && !hasForm(rows[at])].filter(Boolean).length > 1
    );
  });
  if (found[0] === 0 && found[1] === 1) found = found.slice(1); // The first is the title.
  const areClose = found.some((at, index) => (found[index + 1] ?? rows.length) - at < 3);
  if (found.length < 2 || found[0] > 1 || areClose) return [];
  // Any other gap, or line without the entries' form, shows that these are entries too.
  const headings = new Set(found);
  const isRegular = rows.every(
    (row, at) =>
      at < found[0] ||
      headings.has(at) ||
      ((hasForm(row) || !entriesHaveForm) && (headings.has(at - 1) || !row.afterGap)),
  );
  return isRegular ? found : [];
}
