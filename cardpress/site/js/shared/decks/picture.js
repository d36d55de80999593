// A few of a deck's cards, fanned out as on a table.

import { deckCards } from "../../../../printing/js/decks/deck.js";
import { element, sized } from "../../../../basics/js/dom.js";
import { placer } from "../../../../printing/js/sheets/paper.js";
import { scaled } from "../screen-card.js";

/** @import { Deck } from "../../../../game/js/decks.js" */

/** The two cards that show best how a deck works. @param {Deck} deck */
function twoCards({ name, cards }) {
  if (name === "loop") return [cards[0], cards.find(({ has }) => has === cards[0].asks)];
  // A list often begins with its dullest entry, such as 1 × 1. The middle of it keeps a pair whole.
  const first = 2 * Math.floor(cards.length / 4);
  return cards.slice(first, first + 2);
}

/**
 * @param {import("../../../../printing/js/card/loaded-theme.js").LoadedTheme} loaded
 * @param {import("../../../../printing/js/decks/deck.js").DeckOrder} order
 */
export function deckPicture(loaded, order) {
  const { deck, sides } = order;
  const few = { ...order, deck: { ...deck, cards: twoCards(deck) } };
  const { cards, pieces, size } = deckCards(loaded, few);
  const [width, height] = size;
  const faces = cards.slice(0, 2).map(({ front }) => front);
  if (sides !== "front" && deck.name === "flashcards") faces[1] = cards[0].back;
  else if (sides !== "front") faces.unshift(cards[0].back);

  const step = width * (faces.length > 2 ? 0.86 : 0.95);
  const spread = width + step * (faces.length - 1);
  const across = Math.max(spread * 1.12, height * 1.25 * 1.5);
  const table = { width: across, height: across / 1.5 };
  const place = placer(pieces);
  const samples = faces.map((face, at) => {
    const away = at - (faces.length - 1) / 2;
    const sample = element("div", "deck-sample", ...face.map(place));
    sample.style.rotate = `${away * 9}deg`;
    const [left, top] = [(across - spread) / 2 + at * step, (table.height - height) / 2];
    return sized(sample, {
      width,
      height,
      left,
      top: top + (Math.abs(away) - 0.5) * height * 0.08,
    });
  });
  return scaled(sized(element("div", "sheet", ...samples), table));
}
