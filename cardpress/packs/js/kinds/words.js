// Twin of packs/kinds/words.py.

import { withOldText } from "./corrections.js";
import { PackRefusal, withoutSoftHyphens } from "../model.js";
import { findPicture, isEmoji, pictureName, spokenName } from "../picture-files.js";

/** @import { Item } from "../model.js" */
/** @typedef {Record<string, any>} Entry */

/** @param {Entry} entry */
const textOf = ({ text = "" }) => withoutSoftHyphens(text);

/**
 * Whether an entry has no clue, sentence or picture that an earlier one with its answer lacks.
 * @param {Entry} entry
 * @param {Entry} earlier
 */
const addsNothing = ({ text, clue, sentence, picture }, earlier) =>
  (!clue || clue === text || clue === (earlier.clue || earlier.text)) &&
  (!sentence || sentence === earlier.sentence) &&
  (!picture || picture === earlier.picture);

/**
 * Whether two entries with the same text and note make squares that cannot be told apart.
 * @param {Entry} one
 * @param {Entry} other
 */
const looksAlike = (one, other) => !(one.picture && other.picture && one.picture !== other.picture);

/**
 * The entries that are `kept`, and the `repeats`, which add nothing to an earlier one. Those that
 * are kept and repeat only its answer are in `firstOf`. Both maps lead to that earlier entry.
 * @template {Entry} T
 * @param {T[]} entries
 */
export function findRepeats(entries) {
  /** @type {Map<string, T[]>} */
  const byAnswer = new Map();
  /** @type {Map<T, T>[]} */
  const [repeats, firstOf] = [new Map(), new Map()];
  const kept = entries.filter((entry) => {
    if (!textOf(entry) && !entry.picture) return false;
    const answer = `${textOf(entry)}\t${entry.note ?? ""}`;
    const earlier = byAnswer.get(answer) ?? [];
    byAnswer.set(answer, earlier);
    const same = earlier.find((other) => addsNothing(entry, other));
    const first = earlier.find((other) => !firstOf.has(other) && looksAlike(entry, other));
    if (same) repeats.set(entry, same);
    else if (first) firstOf.set(entry, first);
    return !same && earlier.push(entry);
  });
  /** @type {Map<string, number>} */
  const squares = new Map();
  for (const text of kept.filter((entry) => !firstOf.has(entry)).map(textOf))
    squares.set(text, (squares.get(text) ?? 0) + 1);
  const sharesText = (/** @type {T} */ entry) => squares.get(textOf(entry)) !== 1;
  return { kept, repeats, firstOf, sharesText };
}

/** @param {Entry[]} entries */
export function words(entries) {
  if (entries.some(({ text, picture }) => !text && !picture))
    throw new PackRefusal("words.text", "pack-no-text");
  const { kept, firstOf, sharesText } = findRepeats(entries);
  /** @type {Map<Entry, Item>} */
  const items = new Map();
  /** @type {Item[]} */
  const repeatedAnswers = [];
  for (const [place, entry] of kept.entries()) {
    const [{ was, ...fields }, first] = [entry, firstOf.get(entry)];
    const made = item(fields, items.size + (first ? 0 : 1), sharesText(entry));
    if (first) repeatedAnswers.push({ ...made, identity: items.get(first)?.identity, place });
    else items.set(entry, withOldText(made, was));
  }
  return { items: [...items.values()], repeatedAnswers };
}

/** @param {Entry} entry @param {number} number @param {boolean} sharesText @returns {Item} */
function item({ text = "", clue, picture = "", ...same }, number, sharesText) {
  /** @type {Item} */
  const made = { text, call: clue ?? text, ...same };
  if (isEmoji(picture)) made.emoji = picture;
  else if (picture) made.image = findPicture(picture, "words.picture");
  const [key, name] = [withoutSoftHyphens(text), pictureName(picture)];
  if (!key) return { ...made, identity: name, call: clue ?? spokenName(name, number) };
  if (!sharesText) return made;
  if (name && !clue) made.call = `${text} (${spokenName(name, number)})`;
  return { ...made, identity: `${key}\t${name}\t${made.note ?? ""}` };
}
