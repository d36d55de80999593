// Twin of game/stages.py, and what the caller needs to know about stages.

import { PackRefusal, freeSquare, range } from "../../packs/js/model.js";
import { ruleFor, shapes } from "./patterns.js";

/** @import { Pack } from "../../packs/js/model.js" */

/**
 * The pack with other stages. One stage is a plain pattern.
 * @param {Pack} pack
 * @param {Pack["stages"]} stages
 * @returns {Pack}
 */
export const withStages = (pack, stages) => ({
  ...pack,
  pattern: stages[0],
  stages: stages.length > 1 ? stages : [],
});

/** The pack once for each stage, with that stage as its pattern. @param {Pack} pack */
export const stagePacks = (pack) =>
  pack.stages.length ? pack.stages.map((stage) => withStages(pack, [stage])) : [pack];

/** The shapes that win each stage. @param {Pack} pack */
export function stageShapes(pack) {
  const packs = stagePacks(pack);
  const stages = packs.map(shapes);
  stages.forEach((before, first) => {
    const covered = before.map((shape) => new Set([...shape, freeSquare(pack)]));
    for (const next of range(first + 1, stages.length)) {
      if (covered.every((all) => stages[next].some((shape) => shape.every((s) => all.has(s))))) {
        const [earlier, later] = [first, next].map((stage) => ruleFor(packs[stage]).label);
        throw new PackRefusal("stages", "game-stages-order", { earlier, later });
      }
    }
  });
  return stages;
}

/** The columns, counted from 0, in which no stage needs a square. @param {Pack} pack */
export function unusedColumns(pack) {
  const squares = stageShapes(pack).flat(2);
  const used = new Set(squares.filter((s) => s !== freeSquare(pack)).map((s) => s % pack.columns));
  return range(0, pack.columns).filter((column) => !used.has(column));
}

/**
 * The items that can be left uncalled, since they are only dealt to unused columns.
 * @param {Pack} pack
 */
export function skippableItems(pack) {
  const each = pack.items.length / pack.columns;
  const columns = pack.byColumn ? unusedColumns(pack) : [];
  return columns.flatMap((column) => range(column * each, (column + 1) * each));
}
