// Twin of packs/grid.py and packs/load.py: from a draft to a pack.

import { t } from "../../../messages/js/messages.js";
import { isAuto, settlePattern } from "./auto-pattern.js";
import DECLARED from "../declared.js";
import { readDraft } from "./draft.js";
import { camelCase } from "./keys.js";
import { KINDS } from "../kinds/kinds.js";
import { withMarkup } from "../markup.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { PackRefusal } from "../model.js";
import { findPicture } from "../picture-files.js";
import { Speech } from "../kinds/spoken.js";

/** @import { Draft } from "./draft.js" */
/** @import { Pack } from "../model.js" */
/** @typedef {ReturnType<typeof lay>} Laid */

const GRID = DECLARED.grid;

/** The items do not fill the grid. The message is the count that the maker shows. */
export class TooFew extends PackRefusal {
  /** @param {Pack} pack @param {string} code @param {Record<string, string | number>} facts */
  constructor(pack, code, facts) {
    super(pack.kind, code, facts, "too-few-items");
    const blanks = Array.from({ length: Number(facts.more) }, () => ({ text: "", call: "" }));
    /** The pack with blank squares for the missing items, to preview. */
    this.padded = { ...pack, items: [...pack.items, ...blanks] };
  }
}

/** @param {number} rows @param {number} columns @param {string | boolean | undefined} wanted */
function sized(rows, columns, wanted = Math.min(rows, columns) >= 5) {
  const text = wanted === true ? GRID.freeText : wanted;
  const free = text && (rows * columns) % 2 ? text : null;
  return {
    rows,
    columns,
    free,
    squares: rows * columns - (free ? 1 : 0),
    name: `${rows}x${columns}`,
  };
}

/** @param {import("../model.js").Item[]} items @param {string[]} sayings */
function withSayings(items, sayings = []) {
  if (!sayings.length) return items;
  if (sayings.length !== items.length) {
    throw new PackRefusal("sayings", "pack-sayings-count", {
      sayings: sayings.length,
      items: items.length,
    });
  }
  return items.map((item, index) => ({
    ...item,
    ...(sayings[index] && { sentence: sayings[index] }),
  }));
}

/**
 * A draft's items and the grid that it asks for, not yet checked against each other.
 * @param {Draft} draft
 */
function lay(draft) {
  const read = readDraft(draft);
  const { kind, traits, settings } = read;
  const {
    items: written,
    variant = "",
    byColumn = false,
  } = KINDS[kind](read.contents, new Speech(settings.language));
  const said = withSayings(written, settings.sayings);
  const items = settings.markup ? said.map(withMarkup) : said;
  const fills = (/** @type {ReturnType<typeof sized>} */ grid) =>
    byColumn
      ? items.length % grid.columns === 0 && items.length / grid.columns >= grid.rows
      : items.length >= grid.squares;
  const squares = GRID.autoSides.map((side) => sized(side, side, settings.free));
  const fitting = squares.filter(fills);
  const [rows, columns] = traits.fixedGrid ?? settings.grid.split("x").map(Number);
  const usual = squares.at(rows ? 0 : -1)?.squares ?? 0;
  const isNamed = traits.fixedGrid || (rows && "grid" in read.given);
  // An empty maker shows the usual card.
  const isShort = !isNamed && items.length > 0 && items.length < usual;
  const offered = isShort
    ? GRID.short
        .filter(([fewest]) => fewest <= items.length)
        .map(([, down, across, hasCenter]) => sized(down, across, settings.free ?? hasCenter))
    : squares;
  const filled = offered.filter(fills);
  const grid =
    rows && !isShort
      ? sized(rows, columns, traits.fixedGrid ? false : settings.free)
      : (filled.find((one) => one.free || !settings.free) ?? filled[0] ?? offered.at(-1));
  return { ...read, items, variant, byColumn, grid, fitting, isShort, filled: fills(grid) };
}

/** The grid of a draft, unless the draft is refused before it has one. @param {Draft} draft */
function gridOf(draft) {
  try {
    return lay(draft).grid;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * Whether a draft would be played for `auto` if it named no pattern.
 * @param {Draft} draft
 */
export function takesAuto(draft) {
  try {
    return isAuto(settle({ ...draft, pattern: "", stages: "" }).pack);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Whether a draft asks for a free square that its grid has no place for. @param {Draft} draft */
export const hasNoCenter = (draft) => Boolean(draft.free) && gridOf(draft)?.free === null;

/**
 * The "free" key for a choice and a text, which the maker asks for apart.
 * @param {Draft} draft Without that key.
 * @param {string} choice auto, yes or no.
 * @param {string} text
 * @returns {Draft}
 */
export function freeSetting(draft, choice, text) {
  const own = text !== GRID.freeText && text;
  if (choice === "auto") return own && gridOf(draft)?.free ? { free: own } : {};
  return { free: choice === "yes" && (own || true) };
}

/** The pack, and a line that says how well its items fill the grid. @param {Draft} draft */
export function settle(draft) {
  const laid = lay(draft);
  const { kind, traits, given, settings, items, variant, byColumn, grid, isShort } = laid;
  const { rows, columns, free } = grid;
  const unwanted = traits.fixedGrid && GRID.keys.find((key) => given[key]?.length ?? given[key]);
  if (unwanted) throw new PackRefusal(unwanted, "pack-fixed-grid", { grid: grid.name });
  if (settings.free && !free && !isShort)
    throw new PackRefusal("free", "pack-no-center", { grid: grid.name });
  const own = isShort && settings.header?.length !== columns ? [] : settings.header;
  const header = own ?? (columns === GRID.header.length ? [...GRID.header] : []);
  if (header.length && header.length !== columns) {
    throw new PackRefusal("header", "pack-header-length", { labels: header.length, columns });
  }
  const passedOn = Object.entries(DECLARED.blankPack);
  for (const [name, value] of Object.entries(settings)) {
    if (name !== "as" && !GRID.keys.includes(name)) passedOn.push([camelCase(name), value]);
  }
  const made = { id: idFor(settings.title), kind, traits, items, variant, byColumn };
  const pack = /** @type {Pack} */ ({
    ...Object.fromEntries(passedOn),
    ...prizeSettings(given),
    ...made,
    logo: settings.logo ? findPicture(settings.logo, "logo") : null,
    rows,
    columns,
    free,
    header,
  });
  const count = traits.fixedGrid ? "" : checkCount(laid, pack);
  if (byColumn && header.length) {
    const each = items.length / columns;
    items.forEach((item, at) => (item.call = `${header[Math.floor(at / each)]} ${item.call}`));
  }
  return { pack: settlePattern(pack, given, isShort), count };
}

/** Twin of packs/declare/prize_keys.py. @param {Record<string, any>} given */
function prizeSettings(given) {
  const { stages = [], rounds = [], games = 1 } = given;
  const { STAGES, ROUNDS } = DECLARED.limits;
  if (rounds.length > ROUNDS)
    throw new PackRefusal("rounds", "game-rounds-limit", { most: ROUNDS });
  if ([given, ...rounds].some((one) => one.stages?.length > STAGES)) {
    throw new PackRefusal("stages", "game-stages-limit", { most: STAGES });
  }
  return { ...(stages.length && { pattern: stages[0] }), ...(rounds.length && { games }) };
}

/** @param {string} title */
export const idFor = (title) =>
  title
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "pack";

/** @param {Laid} laid @param {Pack} pack */
function checkCount({ grid, fitting, filled }, pack) {
  const { squares, columns } = grid;
  const count = pack.items.length;
  const noun = count && pack.items.every((item) => item.image) ? "pictures" : pack.traits.noun;
  const facts = { count, squares, columns, noun, grid: grid.name };
  if (count < squares) {
    const short = { ...facts, more: squares - count };
    throw fitting.length
      ? new TooFew(pack, "pack-too-few-or-smaller", { ...short, smaller: fitting[0].name })
      : new TooFew(pack, "pack-too-few", short);
  }
  if (!filled) throw new PackRefusal(pack.kind, "pack-uneven-columns", facts);
  return squares > GRID.crowded * count
    ? t("pack-crowded", { ...facts, more: Math.floor(squares / GRID.crowded) + 1 - count })
    : t("pack-plenty", facts);
}
