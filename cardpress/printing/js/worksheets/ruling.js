// Lines to write on, of a size for the writers' age.

import { area, box } from "../decks/drawing.js";

/** @import { Pack } from "../../../packs/js/model.js" */

/**
 * @typedef {object} Ruling
 * @property {number} oldest The last age that it is for.
 * @property {number} tall The height of a capital, with guides above the line. 0 for the line alone.
 * @property {number} row The least height of a row, with room for tails.
 * @property {number} letter About the width of a written letter.
 * @property {number} type The font size of a question.
 */

/** Capitals of 14 mm and 8 mm, and then plain lines 11 mm apart. @type {Ruling[]} */
const RULINGS = [
  { oldest: 6, tall: 52, row: 78, letter: 27, type: 24 },
  { oldest: 8, tall: 30, row: 50, letter: 17, type: 19 },
  { oldest: Infinity, tall: 0, row: 42, letter: 13, type: 17 },
];
const USUAL_AGE = 7;
const FIRST_GRADE_AGE = 6;

/**
 * Without an age, it is for the youngest that the pack names.
 * @param {Pack} pack
 * @param {number | null} [age]
 */
export function rulingFor({ ages, grades }, age) {
  const byGrade = grades && (parseInt(grades) || 0) + FIRST_GRADE_AGE - 1;
  const years = age || parseInt(ages) || byGrade || USUAL_AGE;
  return /** @type {Ruling} */ (RULINGS.find(({ oldest }) => years <= oldest));
}

/**
 * Where the line to write on is, in a row of that height.
 * @param {Ruling} ruling
 * @param {number} height
 */
export const baseline = ({ tall }, height) => Math.round(height / 2 + (tall ? tall * 0.42 : 10));

/**
 * @param {Ruling} ruling
 * @param {number} left
 * @param {number} width
 * @param {number} height The row's.
 */
export function ruledLines(ruling, left, width, height) {
  const line = (/** @type {string} */ kind, /** @type {number} */ above) =>
    box(`work-rule ${kind}`, area(left, baseline(ruling, height) - above, width, 2));
  const guides = ruling.tall
    ? [line("work-top", ruling.tall), line("work-middle", ruling.tall / 2)]
    : [];
  return [...guides, line("", 0)];
}
