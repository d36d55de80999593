// A draft: a pack as the maker edits it and as a share link carries it. People keep both,
// so a field never changes its meaning, and a new one needs a default.

import { LIMITS } from "./list-rows.js";
import { Refusal, withoutSoftHyphens } from "./model.js";
import { clean } from "./text.js";

/** @typedef {{text: string, clue: string, sentence: string, picture: string}} Word */
/**
 * @typedef {object} Options A kind's keys, named as in a pack file.
 * @property {number} [from]
 * @property {number} [to]
 * @property {boolean} [by_column]
 * @property {number} [max_denominator]
 * @property {number[]} [denominators]
 * @property {string} [show]
 * @property {string} [call]
 * @property {string} [operation]
 * @property {number} [step]
 */
/** @typedef {ReturnType<typeof newDraft>} Draft */
/** @typedef {(value: any) => boolean} Rule */

export const MOST_CARDS = 10000;

export const newDraft = () => ({
  title: "",
  kind: "words",
  words: /** @type {Word[]} */ ([]),
  options: /** @type {Options} */ ({}),
  grid: "5x5",
  free: "auto",
  freeText: "FREE",
  /** null is BINGO over five columns, and no header otherwise. */
  header: /** @type {string[] | null} */ (null),
  pattern: { name: "line", shapes: /** @type {string[][]} */ ([]) },
  cards: 36,
  games: 10,
  length: "long",
  caller: true,
  show: "both",
  nameLine: false,
  perPage: 2,
  theme: "classroom",
  language: "en",
  credit: "",
  series: "",
  description: "",
  tags: /** @type {string[]} */ ([]),
  ages: "",
});

/** @param {number} most @returns {Rule} */
const text = (most) => (value) =>
  typeof value === "string" && [...value].length <= most && value === clean(value);
/** @param {RegExp} pattern @returns {Rule} */
const like = (pattern) => (value) => text(60)(value) && pattern.test(value);
/** @param {number} low @param {number} high @returns {Rule} */
const whole = (low, high) => (value) => Number.isInteger(value) && value >= low && value <= high;
/** @param {unknown[]} options @returns {Rule} */
const oneOf =
  (...options) =>
  (value) =>
    options.includes(value);
/** @param {Rule} rule @param {number} most @returns {Rule} */
const list = (rule, most) => (value) =>
  Array.isArray(value) && value.length <= most && value.every(rule);
const flag = oneOf(true, false);
const PATTERN = like(/^(line|two-lines|four-corners|x|t|l|frame|blackout)$/);

/** @type {Record<string, [Rule, string]>} */
const OPTIONS = {
  from: [whole(-999999, 999999), "The first number"],
  to: [whole(-999999, 999999), "The last number"],
  by_column: [flag, "The columns' setting"],
  max_denominator: [whole(1, 127), "The largest denominator (1 to 127)"],
  denominators: [list(whole(1, 1000), 200), "The list of denominators (1 to 1,000)"],
  show: [oneOf("symbol", "pie", "bar"), "The way to show fractions"],
  call: [oneOf("words", "equivalent", "picture", "decimal", "percent"), "The way to call"],
  operation: [oneOf("add", "subtract", "multiply", "divide"), "The operation"],
  step: [oneOf(1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60), "The step between clocks"],
};

/** @type {Rule} */
const words = (value) =>
  list(
    (w) => w?.text && [w.text, w.clue, w.sentence, w.picture].every(text(300)),
    LIMITS.items,
  )(value) &&
  new Set(value.map((/** @type {Word} */ word) => withoutSoftHyphens(word.text))).size ===
    value.length;

/** @type {Record<keyof Draft, [Rule, string]>} */
const FIELDS = {
  title: [text(120), "The title"],
  kind: [oneOf("words", "numbers", "fractions", "arithmetic", "clocks", "tickets"), "The kind"],
  words: [words, "The list of words"],
  options: [(value) => value instanceof Object && check(value, OPTIONS), "The options"],
  grid: [like(/^([3-7]x[3-7]|auto)$/), "The grid"],
  free: [oneOf("auto", "yes", "no"), "The free square"],
  freeText: [like(/^.{1,40}$/u), "The free square's text"],
  header: [(value) => value === null || list(text(40), 300)(value), "The header"],
  pattern: [
    (value) =>
      list(list(like(/^[x.]+$/), 7), 120)(value?.shapes) &&
      (value.shapes.length ? text(40) : PATTERN)(value.name),
    "The pattern",
  ],
  cards: [whole(1, MOST_CARDS), "The number of cards (1 to 10,000)"],
  games: [whole(0, 100), "The number of games (0 to 100)"],
  length: [oneOf("natural", "long"), "The game's length"],
  caller: [flag, "The caller's setting"],
  show: [oneOf("both", "picture", "word"), "The way to show pictures"],
  nameLine: [flag, "The name line"],
  perPage: [oneOf(1, 2, 4, 6), "The layout"],
  theme: [like(/^[a-z0-9-]+$/), "The theme"],
  language: [like(/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i), "The language (a code such as en or pt-BR)"],
  credit: [text(300), "The credit"],
  series: [text(60), "The series"],
  description: [(value) => typeof value === "string" && value.length <= 40000, "The description"],
  tags: [list(text(40), 200), "The tags"],
  ages: [like(/^(\d+(\+|-\d+)?)?$/), "The ages"],
};

/** @param {object} values @param {Record<string, [Rule, string]>} rules */
function check(values, rules) {
  for (const [name, value] of Object.entries(values)) {
    const [holds, what] = Object.hasOwn(rules, name) ? rules[name] : [() => false, "A setting"];
    if (!holds(value)) throw new Refusal(`${what} cannot be used as it is. Change it.`);
  }
  return true;
}

/** A whole draft from data that anyone may have written. @param {unknown} data @returns {Draft} */
export function checkedDraft(data) {
  if (!(data instanceof Object)) throw new Refusal("This is not a pack.");
  const draft = { ...newDraft(), ...data };
  check(draft, FIELDS);
  return draft;
}
