// Pairs: cards that lie face down, two for each item.

import { questionAndAnswer } from "../../../game/js/deck-items.js";
import RULES from "../../../game/js/deck-rules.js";
import { range } from "../../../packs/js/model.js";
import { dealtSets, letterOf, setsToPrint } from "./sets.js";

/** @import { Deck } from "../../../game/js/decks.js" */
/** @import { Pack } from "../../../packs/js/model.js" */

/**
 * What each card shows.
 * @param {Pack} pack
 * @param {Deck} deck
 */
const shownOn = (pack, { cards, ask }) =>
  cards.map(({ item: index, shows }) => {
    const [question, answer] = questionAndAnswer(pack, index, ask, RULES.decks.pairs.usualAsk);
    return { index, form: shows === "question" ? question : answer };
  });

/** @type {import("./deck.js").DeckKind} */
export const pairs = {
  ratio: () => 0.85,

  cards(drawing) {
    const { deck, loaded } = drawing;
    const faces = drawing.faces(shownOn(loaded.pack, deck), drawing.content, 0.5);
    return deck.cards.map(({ number, shows }, at) => ({
      front: [
        drawing.titledFrame(shows === "question" ? "left" : "right", false),
        drawing.piece(`front ${number}`, () => [faces[at].draw()]),
      ],
      back: [drawing.back()],
    }));
  },

  // The letter is on both sides, so that mixed sets can be sorted as they lie.
  setMark: (drawing, set) => ({
    front: [drawing.piece(`front of set ${set}`, () => drawing.letter(set, drawing.badge))],
    back: [drawing.letterOnBack(set)],
  }),

  rules: ({ kitWords: words }, deck) => [
    words.text("deck-pairs-lay"),
    words.text("deck-pairs-turn"),
    words.text("deck-pairs-keep"),
    words.text("deck-pairs-win"),
    ...(dealtSets(deck) > 1 ? [words.text("deck-pairs-swap")] : []),
  ],

  key({ pack, kitWords }, { deck, players = 0 }) {
    const shown = shownOn(pack, deck);
    const [dealt, printed] = [dealtSets(deck), setsToPrint(deck, players).length];
    const rows = deck.cards.flatMap(({ set, shows }, at) => {
      if (shows !== "question") return [];
      const cells = shown.slice(at, shown[at].form === shown[at + 1].form ? at + 1 : at + 2);
      if (dealt === 1 || set === deck.cards[at - 1]?.set) return { label: "", cells };
      const letters = range(set, printed + 1, dealt).map(letterOf);
      const facts = { count: letters.length, letters: letters.join(", ") };
      return { label: "", cells, begins: { title: kitWords.text("deck-set-names", facts) } };
    });
    return { heading: kitWords.text("deck-key"), rows };
  },
};
