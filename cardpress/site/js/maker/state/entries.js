// A pack's entries as the maker holds them: words in a box of text, and picture files beside it.

import DECLARED from "../../../../packs/js/declared.js";
import { writeList } from "../../../../packs/js/lists/lists.js";
import { isEmoji } from "../../../../packs/js/picture-files.js";

/** @typedef {Record<string, any>} Entry An entry's fields, as in a pack file. */
/** @typedef {Entry & {picture: string, at?: number}} PictureEntry `at` is its place among the words. */

/** What a `was` belongs to, since the box of text cannot hold it. @param {Entry} entry */
export const entryKey = ({ text = "", picture = "" }) => `${text}\t${picture}`;

/** @param {Entry[]} entries */
export function splitEntries(entries) {
  /** @type {{typed: any[], pictures: PictureEntry[], was: Record<string, string>}} */
  const { typed, pictures, was } = { typed: [], pictures: [], was: {} };
  entries.forEach(({ was: old, ...entry }, at) => {
    if (old) was[entryKey(entry)] = old;
    if (!entry.picture || (isEmoji(entry.picture) && entry.text)) typed.push(entry);
    // Those after the last word need no place, and stay last as words are added.
    else pictures.push({ ...entry, picture: entry.picture, at });
  });
  for (const [index, entry] of pictures.entries()) {
    if (entry.at === typed.length + index) delete entry.at;
  }
  return { words: writeList(typed), pictures, was };
}

/**
 * @param {Entry[]} typed As the list reader gives them.
 * @param {{pictures: PictureEntry[], was: Record<string, string>}} pack
 * @returns {Entry[]}
 */
export function joinEntries(typed, { pictures, was }) {
  const all = [...typed];
  for (const entry of pictures) all.splice(entry.at ?? all.length, 0, entry);
  const fields = Object.keys(DECLARED.kinds.words.key.keys);
  return all.map((entry) => {
    /** @type {Entry} */
    const whole = { ...entry, was: was[entryKey(entry)] };
    return Object.fromEntries(fields.flatMap((name) => (whole[name] ? [[name, whole[name]]] : [])));
  });
}
