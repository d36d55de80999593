// Chromium writes a drawing out again at each use, and a host kit lists each one in every game.

import { element, findAll, measureUnseen, sized } from "../../../basics/js/dom.js";

/** @import { Piece, Placement } from "../printable.js" */

/** A picture's piece is this many pixels each way, and is scaled to each place. */
const SIDE = 60;

/**
 * Turns a page's Noto drawings into pieces to lay over it.
 * @param {() => HTMLElement} drawPage
 * @param {Map<string, Piece>} pieces These are added to.
 * @returns {{draw: () => HTMLElement, pictures: Placement[]}} The page without them, and their places.
 */
export function withSharedPictures(drawPage, pieces) {
  const page = drawPage();
  const images = /** @type {HTMLImageElement[]} */ (findAll(page, "img.noto"));
  const pictures = measureUnseen(page, () => {
    const origin = page.getBoundingClientRect();
    return images.map((image) => {
      const { src, dataset } = image;
      const { left, top, width, height } = image.getBoundingClientRect();
      const side = Math.min(width, height);
      const what = `picture ${dataset.emoji}`;
      const draw = () => {
        const own = Object.assign(new Image(), { className: "noto", src, alt: "" });
        return sized(element("div", "figure", own), { width: SIDE, height: SIDE });
      };
      if (!pieces.has(what)) pieces.set(what, { size: [SIDE, SIDE], draw });
      const [x, y] = [left + (width - side) / 2, top + (height - side) / 2];
      return { what, x: x - origin.left, y: y - origin.top, scale: side / SIDE };
    });
  });
  const draw = () => {
    const bare = drawPage();
    for (const image of findAll(bare, "img.noto")) image.remove();
    return bare;
  };
  return { draw, pictures };
}
