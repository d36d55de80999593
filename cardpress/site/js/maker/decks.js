// The maker's decks: a download keeps a version and carries its pack, and a version gets its decks back.

import RULES from "../../../game/js/deck-rules.js";
import DECLARED from "../../../packs/js/declared.js";
import { findAll } from "../../../basics/js/dom.js";
import { classSize, rememberClassSize } from "../shared/class-size.js";
import { offerDecksLazily } from "../shared/decks/lazy-offer.js";
import { dealtBy, dealtIfAny } from "./corrections.js";
import { carriedPack } from "./pack-file.js";
import { keepVersion } from "./saving/versions.js";

/** @import { LoadedTheme } from "../../../printing/js/card/loaded-theme.js" */
/** @import { OpenPack } from "./saving/open-pack.js" */

/**
 * Returns a function to call with the pack in its theme, whenever that has changed.
 * @param {OpenPack} current
 */
export function setUpDecks(current) {
  const { form } = current;
  /** @type {LoadedTheme | null} */
  let loaded = null;
  const usual = Number(DECLARED.settings.cards.default);
  /** Whether the number was typed for this pack, so that even the usual one is a class size. */
  let typed = false;
  form.control("cards").addEventListener("input", () => (typed = true));
  form.node.addEventListener("switched", () => (typed = false));
  const players = {
    get() {
      const cards = dealtIfAny(form)?.pack.cards ?? 0;
      const given = typed || cards !== usual || cards === classSize() || form.text("names");
      return given ? cards : 0;
    },
    set(/** @type {number} */ size) {
      typed = size > 0;
      form.set({ cards: size || usual });
      if (form.isForAClass()) rememberClassSize(size);
      form.changed();
    },
  };

  const update = offerDecksLazily(form.node, () => loaded, players, {
    earlierChoices() {
      const dealt = dealtIfAny(form);
      // A number of cards may not suit another list.
      const decks = (dealt?.sameList && form.extras.downloaded?.decks) || {};
      const choices = Object.entries(decks).map(([name, { cards, ask, players: before }]) => {
        const otherClass = typed || before !== dealt?.pack.cards;
        return [
          name,
          RULES.decks[name]?.cardForEachPlayer && otherClass ? { ask } : { cards, ask },
        ];
      });
      return Object.fromEntries(choices);
    },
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
