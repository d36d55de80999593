// Entries that are there twice, and clues with two answers. Twin of the checks in kinds/words.py.

import { SIZES } from "./dialects.js";
import { withoutSoftHyphens } from "../model.js";

/** @import {Facts} from "../../../messages/js/messages.js" */
/** @import {Warn} from "./messages.js" */
/** @import {Entry} from "./reading.js" */

/** @param {Entry[]} entries @param {Warn} warn */
export function withoutRepeats(entries, warn) {
  /** @type {Map<string, Entry[]>} */
  const byText = new Map();
  /** @type {[number, Facts][][]} */
  const [repeats, twoAnswers] = [[], []];
  const kept = entries.filter((entry) => {
    const { text, note, picture, line } = entry;
    const withSameText = byText.get(withoutSoftHyphens(text)) ?? [];
    const first = withSameText.find(
      (other) => other.note === note && !(picture && other.picture && picture !== other.picture),
    );
    if (first) repeats.push([line, { text: text || picture, first: String(first.line) }]);
    else byText.set(withoutSoftHyphens(text), [...withSameText, entry]);
    return !first && withoutSoftHyphens(text) + picture;
  });
  /** @type {Map<string, Entry>} */
  const clues = new Map();
  for (const entry of kept) {
    const { text, line } = entry;
    // Without a clue, an entry is called by its text or its picture, which no other has.
    if (!entry.clue && byText.get(withoutSoftHyphens(text))?.length !== 1) continue;
    // "A" and "a" are different squares, but a clue sounds the same in any letter case.
    const clue = entry.clue || text;
    const spokenClue = clue === text ? clue : clue.toUpperCase().toLowerCase();
    const earlier = clues.get(spokenClue);
    if (!earlier) clues.set(spokenClue, entry);
    else if (earlier.note === entry.note)
      twoAnswers.push([line, { clue, text, other: earlier.text, first: String(earlier.line) }]);
  }
  warnOnce(repeats, "list-repeat", "list-repeats", warn);
  warnOnce(twoAnswers, "list-two-answers", "list-many-two-answers", warn);
  return kept;
}

/** @param {[number, Facts][]} found @param {string} one @param {string} many @param {Warn} warn */
function warnOnce(found, one, many, warn) {
  if (found.length > SIZES.most_listed_warnings)
    warn(found[0][0], many, { ...found[0][1], count: found.length });
  else for (const [line, facts] of found) warn(line, one, facts);
}
