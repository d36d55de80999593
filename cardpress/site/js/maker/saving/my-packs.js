// The packs that are kept on this device. Each has a key of its own, so that two tabs with
// different packs never write to the same place.

import { SecureChance, randomCode } from "../../../../game/js/chance.js";
import { t } from "../../../../messages/js/messages.js";
import { clean } from "../../../../packs/js/text.js";
import { difference } from "../spelling.js";
import { forget, recall, remember, rememberedKeys } from "../../../../basics/js/storage.js";

/**
 * @typedef {object} DeckChoices
 * @property {string} cards Empty unless it was chosen.
 * @property {string} ask Likewise.
 * @property {number} [players] The pack's number of cards at the time.
 */

/**
 * @typedef {object} Downloaded The version that a pack is, or that it was edited from.
 * @property {string} id The saved pack that is the version.
 * @property {number} when In milliseconds.
 * @property {boolean} fromFile Whether it was opened, and has not been downloaded since.
 * @property {string[]} codes Those on the cards that were made of it, decks included.
 * @property {string} code Its bingo cards' code, if it can deal any.
 * @property {string} seed
 * @property {number | null} cards How many the host kit covers.
 * @property {string[]} keys What each item dealt as.
 * @property {string[]} texts
 * @property {string[]} header
 * @property {Record<string, DeckChoices>} decks
 */

/**
 * @typedef {object} Extras What the maker holds of a pack besides its form's controls.
 * @property {string} name
 * @property {string} listTitle From the name of the file that the list came from.
 * @property {"words" | string[]} columns With `header`, how to read the list.
 * @property {boolean} header
 * @property {string} folder Where its pictures are kept.
 * @property {import("../entries.js").PictureEntry[]} pictures
 * @property {Record<string, string>} was
 * @property {boolean} borrowedSeed Whether the seed is the site's, or that of a pack that was copied.
 * @property {Downloaded | null} downloaded
 */

/**
 * @typedef {object} Snapshot
 * @property {number} format
 * @property {import("../../../../packs/js/draft/draft.js").Draft} opened
 * @property {Record<string, any>} values
 * @property {Extras} [extras]
 */

/**
 * @typedef {object} SavedPack
 * @property {string} id
 * @property {number} saved When it was last written, in milliseconds.
 * @property {boolean} [deleted] A deleted pack stays until the deleted packs are emptied.
 * @property {Snapshot} form
 */

export const keyOfPack = (/** @type {string} */ id) => `pack ${id}`;

export const newId = () =>
  (randomCode(new SecureChance()) + randomCode(new SecureChance())).toLowerCase();

/** @returns {Extras} */
export const newExtras = () => ({
  name: "",
  listTitle: "",
  columns: [],
  header: false,
  folder: newId(),
  pictures: [],
  was: {},
  borrowedSeed: false,
  downloaded: null,
});

/**
 * A version was downloaded or opened from a file. An edit to it is saved as another pack.
 * @param {SavedPack} pack
 */
export const versionOf = ({ id, form }) =>
  form.extras?.downloaded?.id === id ? form.extras.downloaded : null;

/** These controls shape one printing, so a change to them makes no other version. */
const OF_ONE_PRINTING = ["ink", "kit", "only", "collate"];

/**
 * What makes two forms the same pack.
 * @param {Snapshot} form
 */
export function contentOf({ opened, values, extras }) {
  const own = Object.entries(values).filter(([name]) => !OF_ONE_PRINTING.includes(name));
  const { pictures, was, columns, header } = extras ?? {};
  return JSON.stringify([opened, own, pictures, was, columns, header]);
}

/** @param {string} id @returns {SavedPack | null} */
export function savedPack(id) {
  const record = recall(keyOfPack(id));
  return record?.form?.values ? { ...record, id } : null;
}

/** The newest first, deleted ones included. */
export const savedPacks = () =>
  rememberedKeys(keyOfPack(""))
    .flatMap((key) => savedPack(key.slice(keyOfPack("").length)) ?? [])
    .sort((a, b) => b.saved - a.saved);

/**
 * Null if storage is full or off.
 * @param {string} id
 * @param {Snapshot} form
 */
export function savePack(id, form, deleted = false) {
  // Later than the last write even if the clock was set back, since tabs compare these.
  const saved = Math.max(Date.now(), (savedPack(id)?.saved ?? 0) + 1);
  return remember(keyOfPack(id), { saved, form, ...(deleted && { deleted }) })
    ? { id, saved, form, deleted }
    : null;
}

/** @param {string} id */
export const erasePack = (id) => forget(keyOfPack(id));

/** @param {Snapshot} form */
export const linesOf = ({ values }) =>
  `${values.words ?? ""}`.split(/[\n,]/).flatMap((line) => clean(line) || []);

// With a line or two, only a long cut tells typing over them from correcting a word.
const LONG_CUT = { oneLine: 12, twoLines: 4 };

/**
 * Whether `after` has another list and no mere edit: most lines are gone.
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
export function replacesList(before, after) {
  const [old, kept] = [linesOf(before), new Set(linesOf(after))];
  const gone = old.filter((line) => !kept.has(line));
  if (gone.length * 2 <= old.length) return false;
  if (gone.length > 2) return true;
  const text = `${before.values.words}`;
  const cut = difference(text, `${after.values.words ?? ""}`).removed.length;
  return cut * 2 > text.length && cut >= (gone.length > 1 ? LONG_CUT.twoLines : LONG_CUT.oneLine);
}

/**
 * Its first words, or its kind.
 * @param {Snapshot} form
 */
export function startOf({ values }, count = 3) {
  const lines = `${values.words ?? ""}`.split("\n").map((line) => line.split(/[|\t]/)[0]);
  const words = lines.flatMap((line) => line.split(",")).flatMap((word) => clean(word) || []);
  return values.kind === "words" ? words.slice(0, count).join(", ") : t(`key-${values.kind}`);
}

/** Its own name, or else its title or its first words. @param {Snapshot} form */
export function nameOf(form) {
  const { values, extras } = form;
  const untitled = t("mine-untitled", { pictures: extras?.pictures.length ?? 0 });
  return extras?.name || values.title || [...startOf(form)].slice(0, 40).join("") || untitled;
}
