// Twin of packs/grid.py: chooses a pack's grid, and checks that the items fill it.

import { t } from "../../../messages/js/messages.js";
import DECLARED from "../declared.js";
import { PackRefusal } from "../model.js";

/** @import { Contents } from "../kinds/kinds.js" */
/** @import { Pack } from "../model.js" */
/** @import { ReadDraft } from "./draft.js" */
/** @typedef {ReturnType<typeof sized>} Grid */

/**
 * @typedef {object} GridChoice
 * @property {Grid} grid
 * @property {boolean} isShort The list is too short for the usual grids, and no other is named.
 * @property {boolean} isFilled
 * @property {Grid} [largestFilled] Of the square grids, to suggest in place of one that is too large.
 */

const GRID = DECLARED.grid;

/** The items do not fill the grid. The message is the count that the maker shows. */
export class TooFew extends PackRefusal {
  /**
   * @param {Pack} pack
   * @param {string} code
   * @param {Record<string, string | number>} facts
   */
  constructor(pack, code, facts) {
    super(pack.kind, code, facts, "too-few-items");
    const blanks = Array.from({ length: Number(facts.more) }, () => ({ text: "", call: "" }));
    /** The pack with blank squares for the missing items, to preview. */
    this.padded = { ...pack, items: [...pack.items, ...blanks] };
  }
}

/**
 * @param {number} rows
 * @param {number} columns
 * @param {string | boolean} wantsFree The value of the key "free".
 */
function sized(rows, columns, wantsFree = Math.min(rows, columns) >= 5) {
  const text = wantsFree === true ? GRID.freeText : wantsFree;
  const free = text && (rows * columns) % 2 ? text : null;
  const squares = rows * columns - (free ? 1 : 0);
  return { rows, columns, free, squares, name: `${rows}x${columns}` };
}

/**
 * @param {ReadDraft} read
 * @param {Contents} contents
 * @returns {GridChoice}
 */
export function chooseGrid({ traits, settings, given }, { items, byColumn }) {
  const count = Math.min(items.length, settings.pick || Infinity);
  const fills = (/** @type {Grid} */ { rows, columns, squares }) =>
    byColumn ? count % columns === 0 && count / columns >= rows : count >= squares;
  const squareGrids = GRID.autoSides.map((side) => sized(side, side, settings.free));
  const isAuto = !traits.fixedGrid && settings.grid === "auto";
  const isNamed = traits.fixedGrid || (!isAuto && "grid" in given);
  const usual = squareGrids[isAuto ? squareGrids.length - 1 : 0];
  // An empty maker shows the usual card.
  const isShort = !isNamed && count > 0 && count < usual.squares;

  function choices() {
    if (isShort) {
      return GRID.short
        .filter(([fewest]) => fewest <= count)
        .map(([, rows, columns, hasCenter]) => sized(rows, columns, settings.free ?? hasCenter));
    }
    if (isAuto) return squareGrids;
    const [rows, columns] = traits.fixedGrid ?? settings.grid.split("x").map(Number);
    return [sized(rows, columns, !traits.fixedGrid && settings.free)];
  }
  const grids = choices();
  const filled = grids.filter(fills);
  const grid = filled.find((one) => one.free || !settings.free) ?? filled[0] ?? grids.at(-1);
  return { grid, isShort, isFilled: fills(grid), largestFilled: squareGrids.find(fills) };
}

/**
 * The grid's header. Refuses a header, a free square or a grid that does not go with the choice.
 * @param {ReadDraft} read
 * @param {GridChoice} choice
 * @returns {string[]}
 */
export function checkedHeader({ traits, settings, given }, { grid, isShort }) {
  const { columns, name } = grid;
  const unwanted = traits.fixedGrid && GRID.keys.find((key) => given[key]?.length ?? given[key]);
  if (unwanted) throw new PackRefusal(unwanted, "pack-fixed-grid", { grid: name });
  if (settings.free && !grid.free && !isShort) {
    throw new PackRefusal("free", "pack-no-center", { grid: name });
  }
  const own = isShort && settings.header?.length !== columns ? [] : settings.header;
  const header = own ?? (columns === GRID.header.length ? [...GRID.header] : []);
  if (header.length && header.length !== columns) {
    throw new PackRefusal("header", "pack-header-length", { labels: header.length, columns });
  }
  return header;
}

/**
 * A line that says how well the items fill the grid. Refuses a list that does not.
 * @param {Pack} pack
 * @param {GridChoice} choice
 */
export function checkedCount(pack, { grid, isFilled, largestFilled }) {
  const { squares, columns } = grid;
  const count = pack.pick || pack.items.length;
  const noun = count && pack.items.every((item) => item.image) ? "pictures" : pack.traits.noun;
  const facts = { count, squares, columns, noun, grid: grid.name };
  if (count < squares && pack.pick)
    throw new PackRefusal("pick", "pack-pick-too-few", facts, "too-few-items");
  if (count < squares) {
    const short = { ...facts, more: squares - count };
    throw largestFilled
      ? new TooFew(pack, "pack-too-few-or-smaller", { ...short, smaller: largestFilled.name })
      : new TooFew(pack, "pack-too-few", short);
  }
  if (!isFilled) throw new PackRefusal(pack.kind, "pack-uneven-columns", facts);
  return squares > GRID.crowded * count
    ? t("pack-crowded", { ...facts, more: Math.floor(squares / GRID.crowded) + 1 - count })
    : t("pack-plenty", facts);
}
