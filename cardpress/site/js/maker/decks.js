// The maker's decks: a download keeps a version and carries its pack, and a version gets its decks back.

import { findAll } from "../../../basics/js/dom.js";
import TYPES from "../../../game/js/game-types.js";
import { offerDecksLazily } from "../shared/decks/lazy-offer.js";
import { carriedPack } from "./pack-file.js";
import { keepVersion } from "./saving/open-pack.js";
import { dealtBy, dealtIfAny } from "./state/corrections.js";
import { change, state } from "./store.js";

/** @import { LoadedTheme } from "../../../printing/js/card/loaded-theme.js" */

/** The usual number of cards says nothing about the class. */
const players = {
  get() {
    const cards = dealtIfAny(state)?.pack.cards ?? 0;
    return state.draft.cards || state.names || cards === state.classSize ? cards : 0;
  },
  set: (/** @type {number} */ size) => change("setCards", `${size || ""}`),
};

/** What this list's decks were downloaded with. A number of cards may not suit another list. */
function earlierChoices() {
  const dealt = dealtIfAny(state);
  const decks = (dealt?.sameList && state.downloaded?.decks) || {};
  const isRetyped = state.draft.cards !== state.asOpened.draft.cards;
  const choices = Object.entries(decks).map(([name, { cards, ask, players: before }]) => {
    const otherClass = isRetyped || before !== dealt?.pack.cards;
    return [name, TYPES.games[name]?.cardForEachPlayer && otherClass ? { ask } : { cards, ask }];
  });
  return Object.fromEntries(choices);
}

/** Returns a function to call with the pack in its theme, whenever that has changed. */
export function setUpDecks() {
  /** @type {LoadedTheme | null} */
  let loaded = null;
  const paperAndInk = () => ({ paper: state.paper, ink: state.ink });
  const update = offerDecksLazily(paperAndInk, () => loaded, players, {
    earlierChoices,
    onDownload(deck) {
      const dealt = dealtBy(state);
      keepVersion({ deck });
      return carriedPack(state, dealt, deck);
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
