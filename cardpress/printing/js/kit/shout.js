// What a winner calls out.

/**
 * The pack's `shout`, or "Bingo!". It can start a sentence, so a bare word gets its mark.
 * @param {import("../../../packs/js/model.js").Pack} pack
 * @param {import("../../../messages/js/messages.js").Catalog} words
 */
export function shoutOf({ shout }, words) {
  if (!shout) return words.text("kit-shout");
  return /[\p{L}\p{M}\p{N}]$/u.test(shout) ? words.text("kit-shout-word", { shout }) : shout;
}
