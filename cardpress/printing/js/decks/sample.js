// A few of a deck's cards, fanned out as on a table.

import { element, sized } from "../../../basics/js/dom.js";
import { cardOf } from "../sheets/paper.js";

/**
 * @param {{pieces: Map<string, import("../printable.js").Piece>, size: number[]}} drawing
 * @param {import("../printable.js").Placement[][]} faces
 */
export function fannedOut({ pieces, size }, faces) {
  const [width, height] = size;
  const step = width * (faces.length > 2 ? 0.86 : 0.95);
  const spread = width + step * (faces.length - 1);
  const across = Math.max(spread * 1.12, height * 1.25 * 1.5);
  const table = { width: across, height: across / 1.5 };
  const samples = faces.map((face, at) => {
    const away = at - (faces.length - 1) / 2;
    const sample = cardOf(pieces, face, size, "deck-sample");
    sample.style.rotate = `${away * 9}deg`;
    const [left, top] = [(across - spread) / 2 + at * step, (table.height - height) / 2];
    return sized(sample, { left, top: top + (Math.abs(away) - 0.5) * height * 0.08 });
  });
  return sized(element("div", "sheet", ...samples), table);
}
