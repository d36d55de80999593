// Chromium writes a drawing out again at each use, and a host kit lists each one in every game.

import { element, findAll, measureUnseen, sized } from "../../../basics/js/dom.js";

/** @import { Pieces, Placement } from "../printable.js" */

/** A picture's piece is this many pixels each way, and is scaled to each place. */
const SIDE = 60;

/**
 * Takes Noto's drawings out of a page, and returns them as pieces to lay over it.
 * @param {HTMLElement} page
 * @param {Pieces} pieces
 * @returns {Placement[]}
 */
export function liftPictures(page, pieces) {
  const images = /** @type {HTMLImageElement[]} */ (findAll(page, "img.noto"));
  if (!images.length) return [];
  const [origin, ...boxes] = measureUnseen(page, () =>
    [page, ...images].map((node) => node.getBoundingClientRect()),
  );
  return images.map((image, index) => {
    image.remove();
    const draw = () => sized(element("div", "figure", image), { width: SIDE, height: SIDE });
    const what = pieces.once(`picture ${image.dataset.emoji}`, [SIDE, SIDE], draw);
    const { left, top, width, height } = boxes[index];
    const side = Math.min(width, height);
    const [x, y] = [left + (width - side) / 2, top + (height - side) / 2];
    return { what, x: x - origin.left, y: y - origin.top, scale: side / SIDE };
  });
}
