// For a random draw, the host kit has numbered boxes in which the host writes the calls.

import { isRandomDraw, range } from "../../../packs/js/model.js";
import { element } from "../../../basics/js/dom.js";

/** @import { Pack } from "../../../packs/js/model.js" */

/** A game ends long before a very long list does. */
const MOST_BOXES = 120;
/** The room for a handwritten letter, in pixels. */
const LETTER = 13;

/** @param {Pack} pack */
export const hasRecord = (pack) => isRandomDraw(pack) && pack.caller && pack.games > 0;

/**
 * A box for each call of one game.
 * @param {import("./kit.js").KitPages} pages
 */
export function recordBoxes(pages) {
  const { items } = pages.pack;
  const letters = Math.max(2, ...items.map((item) => (item.text || item.call).length));
  const fitting = Math.floor(pages.width / (letters * LETTER * (pages.largePrint ? 2 : 1)));
  const boxes = range(1, Math.min(items.length, MOST_BOXES) + 1).map((turn) =>
    element("div", "kit-box", `${turn}`),
  );
  return pages.rows(boxes, Math.min(15, Math.max(4, fitting)));
}
