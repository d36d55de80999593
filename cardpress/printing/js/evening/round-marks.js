// What tells one round from another without color: the shape around its number, and a trim.

import { range } from "../../../packs/js/model.js";
import { svg } from "../../../basics/js/dom.js";

/**
 * A polygon whose corners take turns at these distances from its center.
 * @param {number} corners
 * @param {number[]} radii
 */
const star = (corners, ...radii) =>
  `M${range(0, corners)
    .map((corner) => {
      const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length]];
      return [Math.sin(angle) * radius, -Math.cos(angle) * radius].map((n) => n.toFixed(1));
    })
    .join("L")}Z`;

/** Outlines that fit within 50 of their center, and leave room for two digits. */
const BADGES = [
  "M0-47C26-47 47-26 47 0S26 47 0 47-47 26-47 0-26-47 0-47Z",
  "M-34-43h68q9 0 9 9v68q0 9-9 9h-68q-9 0-9-9v-68q0-9 9-9Z",
  star(24, 49, 39),
  star(4, 50),
  "M0-33C14-54 48-47 48-14 48 16 20 34 0 49-20 34-48 16-48-14-48-47-14-54 0-33Z",
  star(6, 49),
  "M0-48Q20-38 42-38V4Q42 34 0 49-42 34-42 4V-38Q-20-38 0-48Z",
  "M-27-27C-27-55 27-55 27-27 55-27 55 27 27 27 27 55-27 55-27 27-55 27-55-27-27-27Z",
  "M0-49 44-18V44H-44V-18Z",
  star(16, 50, 38),
];

/** Tiles of 12 by 8, which repeat along an edge. */
const TRIMS = [
  "m6 1q3 0 3 3t-3 3-3-3 3-3Z",
  "h6v4h6v4h-6v-4h-6Z",
  "m0 8 6-8 6 8Z",
  "m6 0 5 4-5 4-5-4Z",
  "m0 3q3-5 6 0t6 0v2q-3 5-6 0t-6 0Z",
  "m0 8 6-8h5l-6 8Z",
  "m0 1h12v2h-12Zm0 4h12v2h-12Z",
  "m5 0h2v3h3v2h-3v3h-2v-3h-3v-2h3Z",
  "h4l5 4-5 4h-4l5-4Z",
  "m1 0h2v8h-2Zm6 0h2v8h-2Z",
];

/**
 * @param {number} round
 * @param {number[]} center
 * @param {number} size
 * @param {Record<string, string | number>} paint
 */
export const badge = (round, [x, y], size, paint) =>
  svg("path", {
    d: BADGES[(round - 1) % BADGES.length],
    transform: `translate(${x} ${y}) scale(${size / 100})`,
    "stroke-linejoin": "round",
    ...paint,
  });

/**
 * @param {number} round
 * @param {{left: number, top: number, width: number, height: number}} box
 * @param {string} fill
 */
export function trim(round, { left, top, width, height }, fill) {
  // When the badges start again, each takes another trim.
  const tile = TRIMS[(round - 1 + Math.floor((round - 1) / BADGES.length)) % TRIMS.length];
  const count = Math.round((width / height) * (8 / 12));
  const tiles = range(0, count).map((index) => `M${index * 12} 0${tile}`);
  const transform = `translate(${left} ${top}) scale(${width / count / 12} ${height / 8})`;
  return svg("path", { d: tiles.join(""), transform, fill });
}
