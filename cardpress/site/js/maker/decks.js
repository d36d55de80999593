// The maker's decks: a download keeps a version and carries its pack, and a version gets its decks back.

import TYPES from "../../../game/js/game-types.js";
import { offerDecksLazily } from "../shared/decks/lazy-offer.js";
import { carriedPack } from "./pack-file.js";
import { onPreview, preview } from "./preview.js";
import { keepVersion } from "./saving/open-pack.js";
import { dealtBy, dealtIfAny } from "./state/corrections.js";
import { change, state } from "./store.js";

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

const update = offerDecksLazily(
  () => ({ paper: state.paper, ink: state.ink }),
  () => preview.loaded,
  players,
  {
    earlierChoices,
    onDownload(deck) {
      const dealt = dealtBy(state);
      keepVersion({ deck });
      return carriedPack(dealt, deck);
    },
  },
);
onPreview(update);
