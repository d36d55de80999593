// What printing/press.py asks of the browser.

import { roundsOf } from "../../game/js/rounds.js";
import { bingoCards } from "./card/bingo.js";
import { bookMisfits } from "./evening/books.js";
import { CardLayout } from "./card/card.js";
import { eveningPrintables } from "./evening/evening.js";
import { inspectCard, setLineArt } from "./inspect.js";
import { hostKit } from "./kit/kit.js";
import { LoadedTheme } from "./card/loaded-theme.js";
import { setPageSizes, sheetsOf, showSheets } from "./sheets/paper.js";
import { outline, pieceAt } from "./printable.js";

/** @import { Piece, Printable } from "./printable.js" */
/** @typedef {{layout: import("./card/card.js").Layout, ink: string}} Setting */

/**
 * What Press.print can ask for by name. Each is given one of its orders, with the ink.
 * @type {Record<string, (order: any) => Printable | Promise<Printable[]>>}
 */
export const PRINTABLES = {
  bingo: (order) => bingoCards(cardLayoutFor(order), order),
  deck: async (order) => (await import("./decks/deck.js")).deckPrintables(loaded, order),
  evening: (choices) => eveningPrintables(loaded, choices),
  kit: ({ kit, page, ink }) => hostKit(loaded, kit, page, ink),
};

/** The pieces of the printables that were last made. @type {Map<string, Piece>} */
let pieces = new Map();
/** @type {LoadedTheme} */
let loaded;
/** @type {Map<string, CardLayout>} */
const cardLayouts = new Map();

/** @param {Setting} setting */
function cardLayoutFor({ layout, ink }) {
  const key = `${layout.page} ${layout.card} ${ink}`;
  const cardLayout = cardLayouts.get(key) ?? new CardLayout(loaded, layout, ink);
  cardLayouts.set(key, cardLayout);
  return cardLayout;
}

/** @param {Setting} setting */
async function firstSheetOfBooks({ layout, ink }) {
  const [books] = await eveningPrintables(loaded, { layout, paper: layout.page, ink, noKit: true });
  return sheetsOf({ ...books, pages: books.pages.slice(0, 1) })[0];
}

const press = {
  /** @param {{pack: import("../../packs/js/model.js").Pack, theme: import("./card/loaded-theme.js").Theme, seed: string}} job */
  async load({ pack, theme, seed }) {
    loaded = await LoadedTheme.load(pack, theme, seed);
    return loaded.faults;
  },

  /** @param {Setting} setting */
  misfits: ({ layout, ink }) =>
    loaded.pack.rounds.length
      ? bookMisfits(loaded, roundsOf(loaded.pack), layout, ink)
      : cardLayoutFor({ layout, ink }).misfits,

  /** @param {import("./decks/deck.js").DeckOrder} order */
  deckMisfits: async (order) => (await import("./decks/deck.js")).deckMisfits(loaded, order),

  /**
   * Makes printables that share their pieces. Returns their outlines, and the keys of the pieces
   * that they place: those that join, and the others.
   * @param {{name: string, orders: object[], ink: string}} request
   */
  async makePrintables({ name, orders, ink }) {
    const made = await Promise.all(orders.map((order) => PRINTABLES[name]({ ...order, ink })));
    const printables = made.flat();
    pieces = new Map(printables.flatMap((printable) => [...printable.pieces]));
    const outlines = printables.map(outline);
    const placed = new Set(outlines.flatMap(({ placements }) => placements.map(([what]) => what)));
    const keys = [...placed].filter((what) => typeof what === "string");
    const joins = (/** @type {string} */ key) => pieceAt(pieces, key).joins;
    return { outlines, joining: keys.filter(joins), others: keys.filter((key) => !joins(key)) };
  },

  /**
   * Puts each of these pieces in the corner of a page of its own.
   * @param {{keys: string[]}} request
   */
  setPieces({ keys }) {
    const some = keys.map((key) => pieceAt(pieces, key));
    // With room to spare, since Chromium rounds the page's size.
    setPageSizes([[0, 1].map((side) => Math.max(...some.map(({ size }) => size[side])) + 8)]);
    return showSheets(
      some.map((piece) => piece.draw()),
      true,
    );
  },

  /** @param {Setting & {code: string, cards: (number | null)[][], scale: number}} order */
  async setCard(order) {
    const card = loaded.pack.rounds.length
      ? await firstSheetOfBooks(order)
      : cardLayoutFor(order).sample(order.cards, order.code);
    Object.assign(card.style, { scale: order.scale, transformOrigin: "0 0" });
    await showSheets([card]);
  },

  /** @param {Setting} setting */
  inspectCard: (setting) => inspectCard(cardLayoutFor(setting)),

  /** @param {{items: number[], size: number, columns: number}} order */
  setLineArt: (order) => setLineArt(loaded, order),
};

Object.assign(window, { press });
