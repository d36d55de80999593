// The maker's decks: a download keeps a version and carries its pack, and a version gets its decks back.

import { findAll } from "../../printing/js/dom.js";
import { offerDecksLazily } from "./lazy-decks.js";
import { dealtBy, dealtIfAny } from "./maker-corrections.js";
import { carriedPack } from "./maker-pack-file.js";
import { keepVersion } from "./maker-versions.js";

/** @import { LoadedTheme } from "../../printing/js/loaded-theme.js" */
/** @import { OpenPack } from "./open-pack.js" */

/**
 * Returns a function to call with the pack in its theme, whenever that has changed.
 * @param {OpenPack} current
 */
export function setUpDecks(current) {
  const { form } = current;
  /** @type {LoadedTheme | null} */
  let loaded = null;
  const update = offerDecksLazily(form.node, () => loaded, {
    // A number of cards may not suit another list.
    earlierChoices: () => (dealtIfAny(form)?.sameList && form.extras.downloaded?.decks) || {},
    onDownload(deck) {
      const dealt = dealtBy(form);
      keepVersion(current, { deck });
      return carriedPack(form, dealt, deck);
    },
  });
  return (/** @type {LoadedTheme | null} */ latest) => {
    loaded = latest;
    update();
  };
}

/**
 * Brings a deck's button into view.
 * @param {string} name
 */
export function showDeck(name) {
  const tile = findAll(document, "[data-deck]").find(({ dataset }) => dataset.deck === name);
  tile?.scrollIntoView({ block: "center" });
}
