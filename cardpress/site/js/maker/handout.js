// The choices that shape one printing and are no part of the pack: names, blank cards, some cards.

import { t } from "../../../messages/js/messages.js";
import { MOST_CARDS } from "../../../packs/js/draft/draft.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { PackRefusal } from "../../../packs/js/model.js";
import { cardNumbers } from "../shared/forms.js";
import { NamesBox } from "./names.js";
import { reduceSavedRosters } from "./saving/saved-rosters.js";

/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { MakerForm } from "./form.js" */

/** @type {NamesBox} */
let namesBox;

/**
 * Call it before a saved pack is opened.
 * @param {MakerForm} form
 */
export function setUpNames(form) {
  reduceSavedRosters();
  namesBox = new NamesBox(form);
}

/** Null for all of them. @param {MakerForm} form */
function chosenCards(form) {
  if (!form.text("only")) return null;
  try {
    return cardNumbers(form.text("only"), MOST_CARDS).sort((a, b) => a - b);
  } catch (error) {
    throw error instanceof Refusal ? new PackRefusal("only", error.code, error.facts) : error;
  }
}

/**
 * The pack as it is to be printed, the cards to print, and what to say of them.
 * @param {MakerForm} form
 * @param {Pack} pack
 */
export function handout(form, pack) {
  const [names, only] = [namesBox.list.names, chosenCards(form)];
  const blank = form.ticked("blank");
  if (blank && (pack.traits.filledSquares || pack.rounds.length || form.ticked("party"))) {
    throw new PackRefusal("blank", "rules-not-blank");
  }
  const last = only?.at(-1) ?? 0;
  // The kit on paper is the one that was downloaded, whatever the form says now.
  const covered = form.extras.downloaded?.cards ?? pack.cards;
  const notes = [];
  if (only) notes.push(t("making-only-some", { count: only.length }));
  if (last > covered && !blank)
    notes.push(t("making-beyond-kit", { covered: `${covered}`, last: `${last}` }));
  if (!only && names.length > pack.cards) {
    notes.push(t("making-names-left", { cards: pack.cards, names: names.length }));
  }
  return { pack: { ...pack, names, blank, cards: Math.max(pack.cards, last) }, only, notes };
}
