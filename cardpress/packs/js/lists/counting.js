// Counting and trimming, for the readers' rules. Python has most of these built in.

/**
 * Without these characters at either end.
 * @param {string} text
 * @param {string} characters
 */
export function strip(text, characters) {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text[start])) start++;
  while (start < end && characters.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** @param {string} text @param {number} longest */
export function shortened(text, longest) {
  const characters = [...text.slice(0, 2 * longest + 1)];
  return characters.length <= longest ? text : `${characters.slice(0, longest - 1).join("")}…`;
}

/** @param {string} text @param {string} part */
export const occurrences = (text, part) =>
  (text.length - text.replaceAll(part, "").length) / part.length;

/** @template T @param {T[]} all @param {(one: T) => unknown} test */
export const count = (all, test) => all.filter(test).length;

/**
 * Whether at least this share pass the test.
 * @template T
 * @param {T[]} all
 * @param {(one: T) => unknown} test
 */
export const mostly = (all, test, share = 2 / 3) => count(all, test) / all.length >= share;

/**
 * The first with the highest score.
 * @template T
 * @param {T[]} all
 * @param {(one: T) => number} score
 */
export const maxBy = (all, score) => all.toSorted((a, b) => score(b) - score(a))[0];
