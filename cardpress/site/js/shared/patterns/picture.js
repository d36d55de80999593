// A pattern as a small picture of a card.

import { shapes } from "../../../../game/js/patterns.js";
import { withStages } from "../../../../game/js/stages.js";
import { freeSquare, range } from "../../../../packs/js/model.js";
import { svg } from "../../../../basics/js/dom.js";

/** @import { Pack } from "../../../../packs/js/model.js" */

/** @param {Pack} pack @param {Pack["pattern"]} pattern */
export const shapesOf = (pack, pattern) => shapes(withStages(pack, [pattern]));

/**
 * @param {Pack} pack
 * @param {Pack["pattern"]} pattern
 * @param {number} way Which of its ways to win.
 */
export function patternPicture(pack, pattern, way = 0) {
  const ways = shapesOf(pack, pattern);
  const shape = ways[way % ways.length];
  const squares = range(0, pack.rows * pack.columns).map((square) => {
    const [x, y] = [(square % pack.columns) * 10, Math.floor(square / pack.columns) * 10];
    const node = svg("rect", { x: x + 0.6, y: y + 0.6, width: 8.8, height: 8.8, rx: 2 });
    node.classList.toggle("covered", shape.includes(square));
    node.classList.toggle("free-square", square === freeSquare(pack));
    return node;
  });
  const viewBox = `0 0 ${pack.columns * 10} ${pack.rows * 10}`;
  return svg("svg", { class: "pattern-picture", viewBox, "aria-hidden": "true" }, ...squares);
}
