// Pictures of a pattern: which of its ways to win are shown, and how.

import { shapes } from "../../../game/js/patterns.js";
import { range } from "../../../packs/js/model.js";
import { svg } from "../../../basics/js/dom.js";
import { drawShape } from "./figures.js";

/** @import { Pack } from "../../../packs/js/model.js" */

/** A few ways to win that differ from one another. @param {Pack} pack */
export function exampleShapes(pack) {
  const all = shapes(pack);
  if (!pack.traits.columnsWin) return all.slice(0, 1);
  if (all.length <= 4 || pack.pattern.shapes.length) return all.slice(0, 6);
  // Of lines, these are a row, a column and a diagonal.
  return [all[1], all[Math.min(pack.rows + 1, all.length - 2)], all[all.length - 1]];
}

/** @param {Pack} pack @param {number} most */
export function drawExamples(pack, most = Infinity) {
  const drawn = document.createDocumentFragment();
  const examples = exampleShapes(pack).slice(0, most);
  drawn.append(...examples.map((shape) => drawShape(pack, shape)));
  return drawn;
}

/**
 * A shape in solid squares, which stay clear when small.
 * @param {Pack} pack
 * @param {number[]} shape
 * @param {string} fill
 */
export function drawSolidShape({ rows, columns }, shape, fill) {
  const squares = (/** @type {number[]} */ some) =>
    some.map(
      (at) => `M${(at % columns) * 10 + 1.6} ${Math.floor(at / columns) * 10 + 1.6}h8v8h-8Z`,
    );
  const empty = range(0, rows * columns).filter((square) => !shape.includes(square));
  const edge = { "stroke-width": 0.7, "stroke-linejoin": "round" };
  return svg(
    "svg",
    { viewBox: `0 0 ${columns * 10 + 1.2} ${rows * 10 + 1.2}` },
    svg("path", { d: squares(empty).join(""), fill: "none", stroke: "#999", ...edge }),
    svg("path", { d: squares(shape).join(""), fill, stroke: fill, ...edge }),
  );
}
