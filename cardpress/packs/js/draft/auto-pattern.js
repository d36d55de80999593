// Twin of packs/auto_pattern.py.

import DECLARED from "../declared.js";
import { isRandomDraw, range, squareCount } from "../model.js";

/** @import { Pack } from "../model.js" */

const { rules: RULES, avoidable: AVOIDABLE } = DECLARED.autoPattern;

/** @param {number} items */
export const enoughCalls = (items) =>
  Math.min(RULES.enough_calls, Math.ceil((items * RULES.enough_percent) / 100));

/** @param {Pack} pack */
export const isAuto = (pack) => pack.autoPattern === pack.pattern.name && !pack.stages.length;

/** @param {Pack["pattern"]} pattern */
export const asksForAuto = ({ name, shapes }) => name === "auto" && !shapes.length;

/**
 * @param {Pack} pack
 * @param {Record<string, unknown>} given
 * @param {boolean} shortList
 */
export function settlePattern(pack, given, shortList) {
  const named = "pattern" in given || pack.stages.length > 0;
  const needsAuto = !named && !takesNoAuto(pack) && (shortList || tooQuick(pack));
  if (!needsAuto && !asksForAuto(pack.pattern)) return pack;
  return { ...withAutoPattern(pack), ...(!("length" in given) && { length: "long" }) };
}

/**
 * @param {Pack} pack
 * @returns {Pack}
 */
export function withAutoPattern(pack) {
  const name = choose(pack);
  return { ...pack, pattern: { name, shapes: [] }, stages: [], autoPattern: name };
}

/**
 * @param {Pack} pack
 * @returns {Pack}
 */
export const forEveryoneWins = (pack) =>
  isAuto(pack) && Math.min(pack.rows, pack.columns) >= 3
    ? { ...pack, pattern: { name: "line", shapes: [] } }
    : pack;

/** @param {Pack} pack */
const takesNoAuto = (pack) => Object.keys(pack.traits.patterns).length > 0 || !pack.caller;

/** @param {Pack} pack */
function tooQuick(pack) {
  if (typeof pack.length === "number") return false;
  const isLong = pack.length === "long" && !isRandomDraw(pack);
  const complete = sumOverLines(
    pack,
    (size) => chanceCalled(size, RULES.fewest_calls, pack) / (isLong ? AVOIDABLE[size] : 1),
  );
  return complete * Math.min(pack.cards, RULES.most_cards) > 1;
}

/** @param {Pack} pack */
function choose(pack) {
  const items = pack.pick || pack.items.length;
  if (takesNoAuto(pack)) return "line";
  const cards = Math.min(Math.max(pack.cards, RULES.class_size), RULES.most_cards);
  const lines = cards * sumOverLines(pack, (size) => chanceCalled(size, enoughCalls(items), pack));
  if (lines <= items / 4) return "line";
  const lacksOne = items - 1 >= 8 && items - 1 <= squareCount(pack);
  return lines <= items * 1.1 || lacksOne ? "two-lines" : "blackout";
}

/**
 * @param {Pack} pack
 * @param {(size: number) => number} value Of a line with so many items.
 */
function sumOverLines({ rows, columns, free }, value) {
  const center = free === null ? 0 : 1;
  const across = [columns - center, ...Array(rows - 1).fill(columns)];
  const down = [rows - center, ...Array(columns - 1).fill(rows)];
  const diagonals = rows === columns ? [rows - center, rows - center] : [];
  return [...across, ...down, ...diagonals].reduce((sum, size) => sum + value(size), 0);
}

/**
 * @param {number} size
 * @param {number} calls
 * @param {Pack} pack
 */
const chanceCalled = (size, calls, { items, pick }) =>
  range(0, size).reduce(
    (chance, index) =>
      chance * (Math.max(calls - index, 0) / Math.max((pick || items.length) - index, 1)),
    1,
  );
