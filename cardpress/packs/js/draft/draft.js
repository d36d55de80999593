// A draft: a pack's keys as a pack file would have them. The maker edits one and a link carries it.

import DECLARED from "../declared.js";
import { defaults, isGroup, readKeys, readValue } from "./keys.js";
import { PackRefusal } from "../model.js";

/** @typedef {Record<string, import("../declared.js").Written>} Draft */
/** @typedef {ReturnType<typeof readDraft>} ReadDraft */

export const MOST_CARDS = DECLARED.limits.BROWSER_CARDS;

/** Each setting's default for a kind. @param {string} kind */
export const defaultsFor = (kind) => defaults(DECLARED.settings, DECLARED.kinds[kind].defaults);

/**
 * Reads each key by its own rule. `settle` checks that they suit one another.
 * @param {unknown} draft
 */
export function readDraft(draft) {
  if (!isGroup(draft)) throw new PackRefusal("", "pack-no-kind");
  const [kind, second] = Object.keys(draft).filter((name) => Object.hasOwn(DECLARED.kinds, name));
  if (!kind) throw new PackRefusal("", "pack-no-kind");
  if (second) throw new PackRefusal(second, "pack-two-kinds");
  const { [kind]: own, ...shared } = draft;
  const given = readKeys(shared, DECLARED.settings);
  const { key, traits } = DECLARED.kinds[kind];
  const value = readValue(own, key, kind);
  return {
    kind,
    traits,
    /** The settings that the draft has. */
    given,
    /** The same, with the defaults of the others. */
    settings: { ...defaultsFor(kind), ...given },
    /** The value of the kind's own key. */
    contents: key.type === "group" ? { ...defaults(key.keys), ...value } : value,
  };
}

/** A draft from data that anyone may have written. @param {unknown} data */
export function checkedDraft(data) {
  readDraft(data);
  return /** @type {Draft} */ (data);
}
