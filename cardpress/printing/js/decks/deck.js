// Makes a game of what a deck's module in games/ says: its cards on sheets, and the host's page.

import { dealDeck, deckEdition } from "../../../game/js/decks.js";
import TYPES from "../../../game/js/game-types.js";
import { range } from "../../../packs/js/model.js";
import { firstSheet } from "../sheets/paper.js";
import { PAPERS, Sheet } from "../sheets/sheet.js";
import { DeckDrawing, area, deckTitle, smallPrintOf } from "./drawing.js";
import { hostPages } from "./host.js";
import { fannedOut } from "./sample.js";
import { setsToPrint } from "./sets.js";

/** @import { Deck, DeckDealer } from "../../../game/js/decks.js" */
/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Contents, Game, Order } from "../order.js" */
/** @import { CardSides } from "../sheets/sheet.js" */
/** @import { Key } from "./host.js" */

/** @typedef {Required<CardSides>} TwoSides */
/** @typedef {Order & {deck: Deck, sides: string, players: number}} DeckOrder */

/**
 * @typedef {object} DeckDesign
 * @property {(pack: Pack) => number} ratio The width that suits its cards best, for their height.
 * @property {(drawing: DeckDrawing, sides: string) => TwoSides[]} cards
 * @property {(loaded: LoadedTheme, deck: Deck) => string[]} rules The steps of a game.
 * @property {(loaded: LoadedTheme, order: DeckOrder) => Key} key
 * @property {(drawing: DeckDrawing, set: number) => TwoSides} [setMark] What lies on each card of a
 *   set, where there are several.
 * @property {(pack: Pack) => string | undefined} [sidesFor] For a pack that the usual ones do not suit.
 * @property {(deck: Deck) => Contents["groups"]} [groups] Any other than sets.
 * @property {boolean} [backsHaveAnswers]
 * @property {Game["unsuited"]} [unsuited]
 * @property {Game["perPageFor"]} [perPageFor]
 * @property {(deck: Deck) => object[]} [sampleCards] The two that show best how it is played.
 */

/** The foot has room for a line of small print. */
const MARGINS = { margin: 32, foot: 14 };
/** Cards lie sideways only where that makes their shape this much better. */
const COST_OF_TURNING = 0.3;

/**
 * Of the ways to fill a page with so many cards, the one that comes nearest to their shape.
 * @param {DeckOrder} order
 * @param {number} ratio
 */
function bestSheet({ paper, perPage, sides }, ratio) {
  const [page, { margin, foot }] = [PAPERS[paper], MARGINS];
  const halves = sides === "fold" ? 2 : 1;
  const sheets = range(1, perPage + 1)
    .filter((across) => perPage % across === 0)
    .flatMap((across) =>
      [false, true].map((turned) => {
        const width = (page[0] - 2 * margin) / across;
        const height = ((page[1] - 2 * margin - foot) * across) / perPage;
        const card = turned ? [height / halves, width] : [width / halves, height];
        return new Sheet(page, card.map(Math.floor), { margin, foot, turned, sides });
      }),
    );
  const cost = (/** @type {Sheet} */ { card, style }) =>
    Math.abs(Math.log(card[0] / card[1] / ratio)) + (style.turned ? COST_OF_TURNING : 0);
  return sheets.sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * Both sides of each card of each set.
 * @param {DeckDesign} design
 * @param {LoadedTheme} loaded
 * @param {DeckOrder} order
 */
function drawCards(design, loaded, order) {
  const sheet = bestSheet(order, design.ratio(loaded.pack));
  const drawing = new DeckDrawing(loaded, order.deck, sheet.card, order.ink);
  const dealt = design.cards(drawing, order.sides);
  const sets = setsToPrint(order.deck, order.players);
  const cards = sets.flatMap((indexes, at) => {
    const mark = (sets.length > 1 && design.setMark?.(drawing, at + 1)) || { front: [], back: [] };
    return indexes.map((index) => ({
      front: [...dealt[index].front, ...mark.front],
      back: [...dealt[index].back, ...mark.back],
    }));
  });
  return { sheet, drawing, cards };
}

/**
 * @param {ReturnType<typeof drawCards>} drawn
 * @returns {import("../printable.js").Printable}
 */
function onSheets({ sheet, drawing, cards }) {
  const { loaded, deck, ink, pieces } = drawing;
  const { pack, cardWords } = loaded;
  const name = cardWords.text(`deck-${deck.name}`);
  const text = `${name} · ${smallPrintOf(loaded, deck, ink, cardWords)}`;
  const line = area(0, 0, sheet.page[0] - 2 * MARGINS.margin, 13);
  // Backs that carry answers are white, and must not have a neighbor's pattern run under them.
  const patterned = cards.every(({ back }) => back[0].what === drawing.back().what);
  const foldLine = sheet.style.sides === "fold" ? [drawing.foldLine()] : [];
  const pages = sheet.pages(
    cards.map(({ front, back }) => ({ front, back: [...back, ...foldLine] })),
    {
      smallPrint: [drawing.smallPrint(text, line)],
      bleed: patterned ? [drawing.bleed()] : undefined,
    },
  );
  const title = cardWords.text("deck-title", { title: deckTitle(loaded), name });
  return { title, language: pack.language, pieces, pages };
}

/**
 * A list often begins with its dullest entry, such as 1 × 1. An even start keeps a pair whole.
 * @param {Deck} deck
 */
function middleCards({ cards }) {
  const first = 2 * Math.floor(cards.length / 4);
  return cards.slice(first, first + 2);
}

/**
 * Two cards, and a back if there are any.
 * @param {DeckDesign} design
 * @param {LoadedTheme} loaded
 * @param {DeckOrder} order
 */
function sample(design, loaded, order) {
  const deck = { ...order.deck, cards: (design.sampleCards ?? middleCards)(order.deck) };
  const { drawing, cards } = drawCards(design, loaded, { ...order, deck });
  const [{ front, back }] = cards;
  const fronts = cards.slice(0, 2).map((card) => card.front);
  if (order.sides === "front") return fannedOut(drawing, fronts);
  return fannedOut(drawing, design.backsHaveAnswers ? [front, back] : [back, ...fronts]);
}

/**
 * @param {DeckDealer & DeckDesign} design
 * @returns {Game}
 */
export const deckGame = (design) => ({
  edition: (pack, options) => deckEdition(design, pack, options),
  deal: (pack, seed, options) => dealDeck(design, pack, seed, options),
  tooSmall: { here: "deck-too-small-here", anywhere: "deck-too-small" },
  unsuited: design.unsuited,
  perPageFor: design.perPageFor,

  prepare(loaded, given) {
    const { pack, seed } = loaded;
    /** @type {Deck} */
    const deck = given.dealt ?? dealDeck(design, pack, seed, given);
    const sides = given.sides || design.sidesFor?.(pack) || TYPES.games[design.name].usualSides;
    const order = { ...given, deck, sides, players: given.players ?? 0 };
    const sets = setsToPrint(deck, order.players);
    const groups = sets.length > 1 ? { name: "sets", count: sets.length } : design.groups?.(deck);
    /** @type {ReturnType<typeof drawCards> | undefined} */
    let drawn;
    const drawOnce = () => (drawn ??= drawCards(design, loaded, order));
    return {
      code: deck.code,
      contents: { cards: sets.flat().length, groups, leftOut: deck.leftOut, sides },
      misfits: () => drawOnce().drawing.misfits,
      drawParts: {
        cards: () => onSheets(drawOnce()),
        kit: () => hostPages(loaded, order, design.rules(loaded, deck), design.key(loaded, order)),
      },
      sample: () => sample(design, loaded, order),
      picture: () => firstSheet(onSheets(drawOnce())),
    };
  },
});
