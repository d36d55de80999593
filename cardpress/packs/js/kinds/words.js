// Twin of packs/kinds/words.py.

import { withOldText } from "./corrections.js";
import { PackRefusal, withoutSoftHyphens } from "../model.js";
import { findPicture, isEmoji, pictureName, spokenName } from "../picture-files.js";

/** @import { Item } from "../model.js" */
/** @typedef {Record<string, any>} Entry */

/** @param {Entry} entry */
const textOf = ({ text = "" }) => withoutSoftHyphens(text);

/**
 * Whether two entries with the same text would look alike.
 * @param {Entry} one
 * @param {Entry} other
 */
const repeats = (one, other) =>
  one.note === other.note && !(one.picture && other.picture && one.picture !== other.picture);

/**
 * An entry that is there twice is used once.
 * @param {Entry[]} entries
 * @returns {Item[]}
 */
export function words(entries) {
  /** @type {Map<string, Entry[]>} */
  const byText = new Map();
  const kept = entries.filter((entry) => {
    if (!entry.text && !entry.picture) throw new PackRefusal("words.text", "pack-no-text");
    if (!textOf(entry) && !entry.picture) return false;
    const namesakes = byText.get(textOf(entry)) ?? [];
    byText.set(textOf(entry), namesakes);
    return !namesakes.some((other) => repeats(entry, other)) && namesakes.push(entry);
  });
  return kept.map(({ was, ...entry }, index) =>
    withOldText(item(entry, index + 1, byText.get(textOf(entry))?.length !== 1), was),
  );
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
