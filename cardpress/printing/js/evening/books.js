// An evening's cards as a printable. Each card is the theme's own, made smaller to leave room for
// its round's label.

import { range } from "../../../packs/js/model.js";
import { BingoPieces } from "../card/bingo.js";
import { CardLayout } from "../card/card.js";
import { copy } from "../../../basics/js/dom.js";
import { RoundLabel } from "./round-label.js";

/** @import { Round } from "../../../game/js/rounds.js" */
/** @import { Layout } from "../card/card.js" */
/** @import { DealtRound, EveningChoices } from "./evening.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Piece, Printable } from "../printable.js" */

const GAP = 5;

/**
 * The label goes above a card, or at the end of a ticket that is too low for that.
 * @param {Layout} layout
 */
function divide(layout) {
  const [width, height] = layout.card;
  if (width > 3 * height) {
    const stub = Math.round(width * 0.22);
    return {
      layout: { ...layout, card: [width - stub - GAP, height] },
      cardAt: { x: 0, y: 0 },
      label: { width: stub, height },
      labelAt: { x: width - stub, y: 0 },
    };
  }
  const band = Math.round(Math.min(Math.max(height * 0.115, 56), 104));
  const rest = height - band - GAP;
  const isShort = layout.shape === "tall" && rest < 500;
  return {
    // A short card has no room for the art above and below it.
    layout: { ...layout, card: [width, rest], shape: isShort ? "compact" : layout.shape },
    cardAt: { x: 0, y: band + GAP },
    label: { width, height: band },
    labelAt: { x: 0, y: 0 },
  };
}

/**
 * What would be too small to read in books, as `CardLayout.misfits`.
 * @param {LoadedTheme} loaded
 * @param {Round[]} rounds
 * @param {Layout} layout
 * @param {string} ink
 */
export function bookMisfits(loaded, rounds, layout, ink) {
  const parts = divide(layout);
  const labels = rounds.flatMap((round) => {
    const label = new RoundLabel(loaded, round, parts.label, { ink, words: loaded.cardWords });
    return label.misfits.map((text) => ({ part: `round ${round.number}`, text }));
  });
  return [...new CardLayout(loaded, parts.layout, ink, true).misfits, ...labels];
}

/**
 * Is each sheet a strip of tickets that belong together?
 * @param {LoadedTheme} loaded
 * @param {Layout} layout
 */
export const sheetsAreStrips = ({ pack }, { per_page }) =>
  per_page > 1 && per_page === pack.traits.strip;

/**
 * The card numbers on each of a round's sheets. They run down through the stack and not across
 * the sheet, so that the piles from one cut lie on each other in order.
 * @param {number[]} numbers
 * @param {number} perPage
 * @param {boolean} strips Keeps them across the sheet.
 */
export function numbersOnSheets(numbers, perPage, strips) {
  const sheets = Math.ceil(numbers.length / perPage);
  return range(0, sheets).map((sheet) =>
    range(0, perPage)
      .map((slot) => numbers[strips ? sheet * perPage + slot : slot * sheets + sheet])
      .filter(Boolean),
  );
}

/**
 * @param {LoadedTheme} loaded
 * @param {(DealtRound & {loaded: LoadedTheme})[]} rounds
 * @param {number[]} numbers The cards to print.
 * @param {EveningChoices} choices
 * @returns {Printable}
 */
export function books(loaded, rounds, numbers, { layout, ink, collate }) {
  const parts = divide(layout);
  const sheets = numbersOnSheets(numbers, layout.per_page, sheetsAreStrips(loaded, layout));
  /** @type {Map<string, Piece>} */
  const pieces = new Map();
  const stacks = rounds.map((round) => {
    const bingo = new BingoPieces(new CardLayout(round.loaded, parts.layout, ink, true));
    const { node } = new RoundLabel(loaded, round, parts.label, { ink, words: loaded.cardWords });
    const size = [parts.label.width, parts.label.height];
    const label = { what: bingo.add("label", { size, draw: () => copy(node) }), ...parts.labelAt };
    const { cards, code } = round.kit;
    const pages = sheets.map((onSheet) => ({
      size: layout.page,
      cuts: layout.cuts,
      placements: onSheet.map((number, slot) => ({
        what: [label, { what: bingo.card(cards[number - 1], number, code), ...parts.cardAt }],
        x: layout.slots[slot][0],
        y: layout.slots[slot][1],
      })),
    }));
    for (const [key, piece] of bingo.pieces) pieces.set(key, piece);
    return pages;
  });
  const pages =
    collate === "round"
      ? stacks.flat()
      : sheets.flatMap((_, sheet) => stacks.map((stack) => stack[sheet]));
  return { title: loaded.pack.title, language: loaded.pack.language, ink, pieces, pages };
}
