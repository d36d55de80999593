// The line on a card that shows what wins, so that a child knows without being told.

import { ruleFor } from "../../game/js/patterns.js";
import { forEveryoneWins, isAuto } from "../../packs/js/auto-pattern.js";
import { element, sized } from "./dom.js";
import { SMALLEST } from "./fitting.js";
import { drawExamples } from "./pattern-pictures.js";

/** @import { Pack } from "../../packs/js/model.js" */

/**
 * Players assume a line, and the host announces each of several stages.
 * @param {Pack} pack
 */
export const needsGoal = (pack) =>
  !pack.stages.length &&
  !pack.traits.wide &&
  pack.caller &&
  (isAuto(pack) || pack.pattern.name !== "line" || pack.pattern.shapes.length > 0);

/**
 * Fits the goal to its line. Returns a function that draws it, for ordinary or everyone-wins cards.
 * @param {import("./card.js").CardLayout} cardLayout
 * @param {HTMLElement} line
 */
export function measureGoal({ loaded }, line) {
  const { fontFamily, fontSize } = getComputedStyle(line);
  const typeface = loaded.typeface(fontFamily);
  const height = line.clientHeight;
  const { rows, columns } = loaded.pack;
  const picture = { width: (0.86 * height * columns) / rows, height: 0.86 * height };
  const room = { width: line.clientWidth - picture.width - 1.4 * height, height: height - 2 };
  const [ordinary, together] = [loaded.pack, forEveryoneWins(loaded.pack)].map((pack) => {
    const text = ruleFor(pack, loaded.cardWords).goal;
    const size = typeface.largest(text, room, parseFloat(fontSize));
    const width = Math.min(room.width, typeface.measure(text).advance * size + 4);
    // Where words would be too small, the picture says it alone.
    return { pack, text: size < SMALLEST ? "" : text, size, box: { ...room, width } };
  });
  return (/** @type {boolean} */ everyoneWins) => {
    const { pack, text, size, box } = everyoneWins ? together : ordinary;
    const shape = sized(element("div", "", drawExamples(pack, 1)), picture);
    const words = text ? [sized(element("div", "", typeface.set(text, box, size).node), box)] : [];
    return element("div", "goal-plate", shape, ...words);
  };
}
