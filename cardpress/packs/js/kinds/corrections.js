// Twin of `with_old_text` in packs/corrections.py: correcting a word without changing the cards.

import { keyOf, withoutSoftHyphens } from "../model.js";

/** @import { Item } from "../model.js" */

/** Items that share a text are told apart by what follows a tab. @param {string} key */
export const textAndRest = (key) => [key.split("\t")[0], key.replace(/^[^\t]*/, "")];

/**
 * The item, dealing as it did when `was` was its text.
 * @param {Item} item
 * @returns {Item}
 */
export function withOldText(item, was = "") {
  const text = withoutSoftHyphens(was);
  return text ? { ...item, identity: text + textAndRest(keyOf(item))[1] } : item;
}
