// The maker's state: a plain value. Each field is declared once, in the table for how long it lives.
// update.js alone changes it, evaluate.js derives the rest, and neither touches the page.

import { SecureChance, randomCode } from "../../../../game/js/chance.js";

/** @import { Draft } from "../../../../packs/js/draft/draft.js" */
/** @import { Roster } from "./class-list.js" */
/** @import { PictureEntry } from "./entries.js" */
/** @import { Downloaded } from "./versions.js" */
/** @import { Span, Year } from "./year.js" */

/** These are saved with a pack, and a new list starts without them. */
export const OF_A_PACK = {
  /** What it is saved under. */
  id: "",
  /** The teacher's own name for it, in My packs. */
  name: "",
  kind: "words",
  /**
   * The keys that were set, as they were typed, usable or not. A kind's own go by their paths, such
   * as "numbers.to". `draftOf` makes a pack file's keys of them.
   * @type {Draft}
   */
  draft: {},
  listText: "",
  /** From the name of the file that the list came from. */
  listTitle: "",
  /**
   * Each column's role, or "words" if every cell is one. Empty leaves it to the list reader.
   * @type {"words" | string[]}
   */
  columns: [],
  hasHeaderRow: false,
  /**
   * Which of the teacher's `years` its words were taken from.
   * @type {({year: string} & Span) | null}
   */
  week: null,
  /** @type {PictureEntry[]} */
  pictures: [],
  /** Where its pictures are kept on this device. */
  folder: "",
  /**
   * The text that each corrected entry deals as, by its `entryKey`.
   * @type {Record<string, string>}
   */
  was: {},
  /** auto, yes or no. With `freeText` it makes the key `free`. */
  free: "auto",
  freeText: "",
  seed: "",
  /** Whether the seed is the site's, or that of a pack that was copied. */
  borrowedSeed: true,
  everyoneWins: false,
  blank: false,
  /** Those on its cards, one to a line. A new pack takes the teacher's. */
  names: "",
  /** @type {Downloaded | null} */
  downloaded: null,
};

/** These are remembered apart from any pack, and stay through a new list. */
export const OF_THE_TEACHER = {
  paper: "letter",
  ink: "color",
  classSize: 0,
  classList: "",
  /**
   * The last one used comes first.
   * @type {Year[]}
   */
  years: [],
};

/**
 * These are never saved. They end with the visit, with the pack, or when the list is edited after
 * they were printed. The print order gets each one under its name.
 */
export const OF_A_PRINTING = { only: "", kit: true, collate: "player" };

/** These are never saved, and start again whenever a pack is opened. */
export const OF_THE_EDITING = {
  /** The index of the round that is being edited. */
  round: 0,
  /** @type {Roster | null} */
  roster: null,
  /** Whether the printing's options have been used. */
  wasPrinted: false,
  /**
   * The pack as it was opened or last used. Whatever differs from it was chosen just now.
   * @type {MakerPack}
   */
  asOpened: OF_A_PACK,
  /** The list when text was last added to it, so before the deleting that may end in a new list. */
  fullList: "",
};

/**
 * @typedef {object} Left What the last change leaves behind in My packs.
 * @property {MakerPack | null} keep A pack to save as it is here.
 * @property {string} erase The id of one that is not needed any more, or "".
 * @property {State} [state] From before a new list, for when the old one comes straight back.
 */

/** @typedef {{seed: string, themes: string[]}} Site */
/** @typedef {typeof OF_A_PACK} MakerPack */
/** @typedef {typeof OF_THE_TEACHER} Teacher */
/** @typedef {typeof OF_A_PRINTING & typeof OF_THE_EDITING & {site: Site, left: Left | null}} Visit */
/** @typedef {MakerPack & Teacher & Visit} State */

export const newId = () =>
  (randomCode(new SecureChance()) + randomCode(new SecureChance())).toLowerCase();

/**
 * The fields that a table names. Those that `values` lacks are the table's.
 * @template {object} Table
 * @param {Table} table
 * @param {Record<string, any>} values
 */
export const fieldsOf = (table, values) =>
  /** @type {Table} */ (
    Object.fromEntries(Object.entries(table).map(([name, start]) => [name, values[name] ?? start]))
  );

/** @param {MakerPack} state */
export const packOf = (state) => fieldsOf(OF_A_PACK, state);

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The state with this pack open, and nothing of the one before.
 * @param {State} state
 * @param {MakerPack} pack
 * @returns {State}
 */
export const withPack = (state, pack) =>
  asUsed({ ...state, ...OF_A_PRINTING, ...OF_THE_EDITING, ...packOf(pack) });

/**
 * From here on, what has been chosen belongs to this list, and a new one does not take it along.
 * @param {State} state
 * @returns {State}
 */
export const asUsed = (state) => ({ ...state, asOpened: packOf(state), fullList: state.listText });

/**
 * Before any pack is open.
 * @param {Site} site
 * @param {Teacher} teacher
 * @returns {State}
 */
export const firstState = (site, teacher) => ({
  ...OF_A_PACK,
  ...fieldsOf(OF_THE_TEACHER, teacher),
  ...OF_A_PRINTING,
  ...OF_THE_EDITING,
  site,
  left: null,
});
