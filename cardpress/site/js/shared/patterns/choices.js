// The patterns that a pack can be played for, and how links name them.

import { patternsFor, ruleFor } from "../../../../game/js/patterns.js";
import { stagePacks, stageShapes, withStages } from "../../../../game/js/stages.js";
import { t } from "../../../../messages/js/messages.js";
import DECLARED from "../../../../packs/js/declared.js";
import { unlessRefused } from "../../../../basics/js/refusal.js";

/** @import { Pack } from "../../../../packs/js/model.js" */
/** @typedef {Pack["pattern"]} Pattern */

/** @param {string} name @returns {Pattern} */
export const namedPattern = (name) => ({ name, shapes: [] });

/**
 * A pattern drawn on screen. It has no name, so each page words one.
 * @param {string[]} rows
 * @returns {Pattern}
 */
export const drawnPattern = (rows) => ({ name: "", shapes: [rows] });

/** @param {Pattern} a @param {Pattern} b */
export const isSamePattern = (a, b) => a.name === b.name && `${a.shapes}` === `${b.shapes}`;

/**
 * Its name, and what to cover.
 * @param {Pack} pack
 * @param {Pattern} pattern
 */
export function describePattern(pack, pattern) {
  const { label, goal } = ruleFor(withStages(pack, [pattern]));
  return { label: label || t("pattern-drawn"), goal };
}

/** Whether the kind of pack allows any pattern, or only a few of its own. @param {Pack} pack */
export const allowsAnyPattern = (pack) => !Object.keys(pack.traits.patterns).length;

/** @param {Pack} pack */
export const stagesOf = (pack) => stagePacks(pack).map((stage) => stage.pattern);

/** @param {Pack} pack */
const ownPatterns = (pack) => stagesOf(pack).filter((pattern) => pattern.shapes.length);

/** The pack's own drawings, then the built-in patterns that suit its grid. @param {Pack} pack */
export const patternChoices = (pack) => [
  ...ownPatterns(pack),
  ...patternsFor(pack).map(namedPattern),
];

/**
 * What a game is played for at first. A kind with only a few patterns plays them in turn.
 * @param {Pack} pack
 */
export function usualStages(pack) {
  const inTurn = Object.keys(pack.traits.patterns);
  const isPlain = !pack.stages.length && pack.pattern.name === inTurn[0];
  return isPlain ? inTurn.map(namedPattern) : stagesOf(pack);
}

/**
 * Whether each suits the grid, and is harder than those before it.
 * @param {Pack} pack
 * @param {Pattern[]} stages
 */
export function arePlayable(pack, stages) {
  const shapes = unlessRefused(() => stageShapes(withStages(pack, stages)));
  return shapes !== null && shapes.length <= DECLARED.limits.STAGES;
}

/**
 * Such as "line,own1,x.x-...-x.x": built in, the pack's own, and drawn.
 * @param {Pack} pack
 * @param {Pattern[]} stages
 */
export const stagesInLink = (pack, stages) =>
  stages
    .map((pattern) => {
      const own = ownPatterns(pack).findIndex((one) => isSamePattern(one, pattern));
      return own >= 0 ? `own${own + 1}` : (pattern.shapes[0]?.join("-") ?? pattern.name);
    })
    .join();

/**
 * Null if the text names anything that cannot be played.
 * @param {Pack} pack
 * @param {string} text
 */
export function stagesFromLink(pack, text) {
  const stages = text.split(",").map((part) => {
    if (/^[x.]+(-[x.]+)+$/.test(part)) return drawnPattern(part.split("-"));
    return ownPatterns(pack).find((_, index) => part === `own${index + 1}`) ?? namedPattern(part);
  });
  return stages.every((pattern) => arePlayable(pack, [pattern])) ? stages : null;
}
