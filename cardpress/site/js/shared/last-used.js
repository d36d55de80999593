// How long saved games and marks count as current, and how long they are kept.
// Each has a `time`: when it last changed, in milliseconds.

import { forget, recall, rememberedKeys } from "../../../basics/js/storage.js";

const HOUR = 60 * 60 * 1000;
/** Longer than any break in a lesson or an evening. */
export const RECENT = 3 * HOUR;
/** Longer than from one year's party to the next. */
const KEPT = 400 * 24 * HOUR;

/** @param {{time?: number} | null | undefined} saved */
export const isRecent = (saved) => Date.now() - (saved?.time ?? 0) < RECENT;

/**
 * Forgets what is long past use. Whatever was saved without a time stays.
 * @param {string[]} starts What the keys start with.
 */
export function forgetUnused(...starts) {
  for (const key of starts.flatMap(rememberedKeys)) {
    if (Date.now() - recall(key)?.time > KEPT) forget(key);
  }
}
