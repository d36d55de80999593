// Scatters rectangles over an area at varied sizes and angles, so that none touches another or the
// edge. They start small and apart, then take turns to shift toward more room, and grow.

import { range } from "../../../packs/js/model.js";

/** @import { Chance } from "../../../game/js/chance.js" */
/** @import { Box } from "../card/fitting.js" */
/** @typedef {Box & {tilt: number, weight: number}} Shape `tilt` is the most degrees it may turn; `weight` its share of the largest size. */
/** @typedef {{x: number, y: number, scale: number, degrees: number, cos: number, sin: number, shape: Shape}} Spot Its middle is at x and y. */

const ROUNDS = 200;
/** The least room between two rectangles. */
const GAP = 5;

/** Rounded, since browsers may differ in the last digit. @param {number} degrees */
function turned(degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map(
    (of) => Math.round(of((degrees * Math.PI) / 180) * 1e4) / 1e4,
  );
  return { degrees, cos, sin };
}

/**
 * How far it reaches from its middle along a direction, at a scale of 1.
 * @param {Spot} spot
 * @param {number} x
 * @param {number} y
 */
const reach = ({ shape, cos, sin }, x, y) =>
  (shape.width * Math.abs(cos * x + sin * y) + shape.height * Math.abs(cos * y - sin * x)) / 2;

/**
 * The largest scale at which `a` stays clear of `b` along a direction.
 * @param {Spot} a
 * @param {Spot} b
 * @param {number} x
 * @param {number} y
 */
const scaleAlong = (a, b, x, y) =>
  (Math.abs((a.x - b.x) * x + (a.y - b.y) * y) - b.scale * reach(b, x, y) - GAP) / reach(a, x, y);

/**
 * Two rectangles are apart if they are so along one of their sides.
 * @param {Spot} a
 * @param {Spot} b
 */
const scaleBeside = (a, b) =>
  Math.max(
    scaleAlong(a, b, a.cos, a.sin),
    scaleAlong(a, b, -a.sin, a.cos),
    scaleAlong(a, b, b.cos, b.sin),
    scaleAlong(a, b, -b.sin, b.cos),
  );

/** A long word and a picture of equal size cover a like area. @param {Shape} shape */
const sizeOf = ({ width, height, weight }) => Math.sqrt(width * height) / weight;

/**
 * @param {Shape[]} shapes At most nine. No scale exceeds 1.
 * @param {Box} room
 * @param {Chance} chance
 */
export function scatter(shapes, room, chance) {
  const spread = (/** @type {number} */ most) => (chance.below(2001) / 1000 - 1) * most;
  const shorter = Math.min(room.width, room.height);
  const cells = chance.sample(range(0, 9), shapes.length);
  /** @type {Spot[]} */
  const spots = shapes.map((shape, at) => ({
    x: (((cells[at] % 3) + 0.5) * room.width) / 3,
    y: ((Math.floor(cells[at] / 3) + 0.5) * room.height) / 3,
    scale: shorter / 5 / (shape.width + shape.height),
    ...turned(Math.round(spread(shape.tilt))),
    shape,
  }));

  /**
   * How large one of them could be at a spot.
   * @param {Spot} spot
   * @param {number} at
   */
  function largest(spot, at) {
    let scale = Math.min(
      Math.min(spot.x, room.width - spot.x) / reach(spot, 1, 0),
      Math.min(spot.y, room.height - spot.y) / reach(spot, 0, 1),
    );
    for (let other = 0; other < spots.length; other++) {
      if (other !== at) scale = Math.min(scale, scaleBeside(spot, spots[other]));
    }
    return scale;
  }

  for (let round = 0; round < ROUNDS; round++) {
    // Until near the end, none may outgrow the rest by much, or it would box them in.
    const smallest = Math.min(...spots.map(({ scale, shape }) => scale * sizeOf(shape)));
    const limit = smallest * (round < ROUNDS * 0.9 ? 1.04 : 1.25);
    // Now and then one leaps, and may find a larger gap.
    const step = shorter * [0.6, 0.02, 0.07, 0.02][round % 4];
    spots.forEach((spot, at) => {
      const moved = { ...spot, x: spot.x + spread(step), y: spot.y + spread(step) };
      const [here, there] = [largest(spot, at), largest(moved, at)];
      const scale = Math.min(Math.max(here, there), limit / sizeOf(spot.shape), 1);
      spots[at] = { ...(there > here ? moved : spot), scale };
    });
  }
  return spots;
}
