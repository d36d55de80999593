// Finds emoji by name. The names are large, so they load with the first search.

import { Refusal } from "../../../../basics/js/refusal.js";

/** @typedef {{unicode: string, label: string, tags?: string[], group?: number}} Emoji */

// Skin tones and hair, which are no pictures by themselves.
const PARTS_GROUP = 2;

const wordsOf = (/** @type {string} */ text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * How well an emoji answers one word; 0 if not at all.
 * @param {Emoji} emoji
 * @param {string} word
 */
function score({ label, tags = [] }, word) {
  const named = wordsOf(label);
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  if (named.some((one) => forms.includes(one))) return 4 + 1 / named.length;
  if (tags.some((tag) => forms.includes(tag))) return 3;
  if (named.some((one) => one.startsWith(word))) return 2;
  return tags.some((tag) => tag.startsWith(word)) ? 1 : 0;
}

/**
 * The best first.
 * @param {string} query
 * @param {number} most
 */
export async function searchEmoji(query, most) {
  const { EMOJI } = await import("../../../../libraries/js/emoji-names.js").catch(() => {
    throw new Refusal("mine-not-loaded");
  });
  const words = wordsOf(query);
  return (
    /** @type {Emoji[]} */ (words.length ? EMOJI : [])
      .filter(({ group = PARTS_GROUP }) => group !== PARTS_GROUP)
      .map((emoji) => ({ emoji, fit: words.reduce((all, word) => all * score(emoji, word), 1) }))
      .filter(({ fit }) => fit)
      .sort((a, b) => b.fit - a.fit)
      // Beside a whole word, the mere start of a tag is noise: "catch" is no cat.
      .filter(({ fit }, _, [best]) => fit * 3 >= best.fit)
      .slice(0, most)
      .map(({ emoji }) => ({ picture: emoji.unicode, name: emoji.label }))
  );
}
