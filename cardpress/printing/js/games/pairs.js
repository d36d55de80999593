// Pairs: cards that lie face down, two for each item.

import { questionAndAnswer } from "../../../game/js/deck-items.js";
import { distinctItems, itemsOnCards, sorted } from "../../../game/js/decks.js";
import TYPES from "../../../game/js/game-types.js";
import { deckGame } from "../decks/deck.js";
import { range } from "../../../packs/js/model.js";
import { dealtSets, letterOf, setsToPrint } from "../decks/sets.js";

/** @import { Deck } from "../../../game/js/decks.js" */
/** @import { Pack } from "../../../packs/js/model.js" */

const NAME = "pairs";
const TYPE = TYPES.games[NAME];
/** In letters. */
const SHORT = 16;

/**
 * What each card shows.
 * @param {Pack} pack
 * @param {Deck} deck
 */
const shownOn = (pack, { cards, ask }) =>
  cards.map(({ item: index, shows }) => {
    const [question, answer] = questionAndAnswer(pack, index, ask, TYPE.usualAsk);
    return { index, form: shows === "question" ? question : answer };
  });

export default deckGame({
  name: NAME,
  usable: (pack, ask) => distinctItems(pack, ask, TYPE.usualAsk, true),
  itemCount: (_, usable, cards) => itemsOnCards(NAME, usable, cards),

  // The sets differ by one pair at most.
  arrange(items) {
    const sets = Math.ceil(items.length / TYPE.mostPairsInASet);
    return range(0, sets).flatMap((number) =>
      sorted(items.filter((_, at) => at % sets === number)).flatMap((item) =>
        ["question", "answer"].map((shows) => ({ set: number + 1, item, shows })),
      ),
    );
  },

  // A sheet for each table, where small cards can hold the entries.
  perPageFor: ({ items }) =>
    items.every(({ text, call }) => Math.max(text.length, call.length) <= SHORT)
      ? 2 * TYPE.mostPairsInASet
      : TYPE.usualPerPage,
  ratio: () => 0.85,

  cards(drawing) {
    const { deck, loaded } = drawing;
    const faces = drawing.faces(shownOn(loaded.pack, deck), drawing.content, 0.5);
    return deck.cards.map(({ shows }, at) => ({
      front: [...drawing.titledFrame(shows === "question" ? "left" : "right", false), faces[at]],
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

  key({ pack, kitWords }, { deck, players }) {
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
});
