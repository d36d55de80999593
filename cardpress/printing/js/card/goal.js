// The line on a card that shows what wins, so that a child knows without being told.

import { ruleFor } from "../../../game/js/patterns.js";
import { forEveryoneWins, isAuto } from "../../../packs/js/draft/auto-pattern.js";
import DECLARED from "../../../packs/js/declared.js";
import { element, sized } from "../../../basics/js/dom.js";
import { SMALLEST } from "./fitting.js";
import { drawExamples, exampleShapes } from "./pattern-pictures.js";

/** @import { Pack } from "../../../packs/js/model.js" */

const MOST_PICTURES = 3;

/**
 * A child may take a line to be a row, so the directions are spelled out.
 * @param {Pack} pack
 * @param {import("../../../messages/js/messages.js").Catalog} words
 */
function goalOf(pack, words) {
  const { name, shapes } = pack.pattern;
  const lines = shapes.length ? 0 : DECLARED.patterns[name].lines;
  const diagonals = pack.rows === pack.columns ? "yes" : "no";
  return lines ? words.text("card-goal-lines", { lines, diagonals }) : ruleFor(pack, words).goal;
}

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
  const [ordinary, together] = [loaded.pack, forEveryoneWins(loaded.pack)].map((pack) => {
    const text = goalOf(pack, loaded.cardWords);
    const pictures = Math.min(exampleShapes(pack).length, MOST_PICTURES);
    const width = line.clientWidth - pictures * (picture.width + 0.25 * height) - height;
    const room = { width, height: height - 2 };
    const size = typeface.largest(text, room, parseFloat(fontSize));
    const box = { ...room, width: Math.min(width, typeface.measure(text).advance * size + 4) };
    // Where words would be too small, the picture says it alone.
    return { pack, text: size < SMALLEST ? "" : text, size, box };
  });
  return (/** @type {boolean} */ everyoneWins) => {
    const { pack, text, size, box } = everyoneWins ? together : ordinary;
    const shapes = [...drawExamples(pack, MOST_PICTURES).children].map((shape) =>
      sized(element("div", "", shape), picture),
    );
    const words = text ? [sized(element("div", "", typeface.set(text, box, size).node), box)] : [];
    return element("div", "goal-plate", ...shapes, ...words);
  };
}
