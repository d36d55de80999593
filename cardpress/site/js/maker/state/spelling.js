// Tells a corrected spelling from another word. There is no dictionary to ask, so the rules are
// strict: a correction that is missed only deals new cards, but another word that is taken for a
// correction puts two lists under one code.

import { textAndRest } from "../../../../packs/js/kinds/corrections.js";
import { keyOf } from "../../../../packs/js/model.js";

/** @import { Item } from "../../../../packs/js/model.js" */

/** Shorter words are too often real both ways: CO and Co, quiet and quite, desert and dessert. */
const FEWEST_LETTERS = { capitals: 3, slip: 6, oneLetter: 8 };
const WORDS_PER_CORRECTION = 10;

/** Where letters have no capitals, as in Japanese, or among digits, any change is another word. */
const IS_SPELLED = /^[\p{LC}'’ -]+$/u;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\p{M} -]/gu, "");

/**
 * What is left of two texts without the start and the end that they share.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [removed, added] = [before, after].map((text) => text.slice(start, text.length - end));
  return { start, end, removed, added };
}

/**
 * Whether one word or phrase is the other with a single slip.
 * @param {string} before In small letters, as is `after`.
 * @param {string} after
 */
function isRespelled(before, after) {
  // Only the words that differ count, so "the red cat" is as far from "the red hat" as cat from hat.
  const { start, end } = difference(before, after);
  const [old, word] = [before, after].map((text) => {
    const head = text.slice(0, start).replace(/[\p{L}\p{N}'’]*$/u, "");
    const tail = text.slice(text.length - end).replace(/^[\p{L}\p{N}'’]*/u, "");
    return text.slice(head.length, text.length - tail.length);
  });
  if (!IS_SPELLED.test(old) || !IS_SPELLED.test(word)) return false;
  const letters = Math.max(plain(old).length, plain(word).length);
  if (plain(old) === plain(word)) return letters >= FEWEST_LETTERS.slip;
  const change = difference(old, word);
  const { removed, added } = change;
  // A first letter makes a rhyme, and a last one a plural or a gender.
  if (!change.start || !change.end) return false;
  if (removed.length === 2 && added === removed[1] + removed[0])
    return letters >= FEWEST_LETTERS.slip;
  return removed.length <= 1 && added.length <= 1 && letters >= FEWEST_LETTERS.oneLetter;
}

/**
 * The text that each item must deal as to keep the cards, by its place in the list. Null unless
 * the list is the earlier one with a few spellings corrected in place. Each word is compared with
 * the one that the cards were first dealt from, so corrections in a row cannot add up.
 * @param {{keys: string[], texts: string[]}} earlier What each item dealt as, and what it showed.
 * @param {Item[]} items Without any `was`.
 */
export function corrections({ keys, texts }, items) {
  if (keys.length !== items.length) return null;
  /** @type {Map<number, string>} */
  const found = new Map();
  let [respelled, edited] = [0, false];
  for (const [at, item] of items.entries()) {
    const key = keyOf(item);
    edited ||= item.text !== texts[at];
    if (key === keys[at]) continue;
    const [[was, oldRest], [text, rest]] = [keys[at], key].map(textAndRest);
    if (keys.includes(key) || rest !== oldRest) return null;
    found.set(at, was);
    const [before, after] = [was.toLowerCase(), text.toLowerCase()];
    if (before === after && text.length >= FEWEST_LETTERS.capitals) continue;
    respelled++;
    // A `was` that came with the pack stands, however far it is from its word.
    const isEarlier = item.text && item.text === texts[at];
    if (!isEarlier && !(item.text && isRespelled(before, after))) return null;
  }
  return edited && respelled > Math.ceil(keys.length / WORDS_PER_CORRECTION) ? null : found;
}
