// An evening's cards as a printable. Each card is the theme's own, made smaller to leave room for
// its round's label.

import { range } from "../../../packs/js/model.js";
import { CardLayout } from "../card/card.js";
import { cardOf } from "../sheets/paper.js";
import { layoutFor, sheetFor } from "../sheets/sheet.js";
import { RoundLabel } from "./round-label.js";

/** @import { Card } from "../../../game/js/patterns.js" */
/** @import { Round } from "../../../game/js/rounds.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Order } from "../order.js" */
/** @import { Printable } from "../printable.js" */
/** @import { Layout } from "../sheets/sheet.js" */
/** @typedef {Round & {code: string, cards: Card[]}} DealtRound */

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

export class Books {
  /**
   * @param {LoadedTheme} loaded The whole evening's.
   * @param {Order} order
   * @param {number} count The cards of each round.
   */
  constructor(loaded, order, count) {
    const { pack } = loaded;
    const layout = layoutFor(pack, order.paper, order.perPage);
    this.loaded = loaded;
    this.order = order;
    this.sheet = sheetFor(layout);
    this.parts = divide(layout);
    /** The cards to print. */
    this.numbers = order.only ?? range(1, count + 1);
    /** Whether each sheet is a strip of tickets that belong together. */
    this.strips = order.perPage > 1 && order.perPage === pack.traits.strip;
  }

  /** @param {Round} round */
  label(round) {
    const { loaded, parts, order } = this;
    return new RoundLabel(loaded, round, parts.label, { ink: order.ink, words: loaded.cardWords });
  }

  /** @param {LoadedTheme} loaded */
  cardLayout(loaded) {
    return new CardLayout(loaded, this.parts.layout, this.order.ink, true);
  }

  /** @param {Round[]} rounds */
  misfits(rounds) {
    const labels = rounds.flatMap((round) =>
      this.label(round).misfits.map((text) => ({ part: `round ${round.number}`, text })),
    );
    return [...this.cardLayout(this.loaded).misfits, ...labels];
  }

  /**
   * The card numbers on each of a round's sheets. Except on strips, they run down through the stack
   * and not across the sheet, so that the piles from one cut lie on each other in order.
   */
  numbersOnSheets() {
    const { numbers, strips } = this;
    const { perPage } = this.sheet;
    const sheets = Math.ceil(numbers.length / perPage);
    return range(0, sheets).map((sheet) =>
      range(0, perPage)
        .map((slot) => numbers[strips ? sheet * perPage + slot : slot * sheets + sheet])
        .filter(Boolean),
    );
  }

  /**
   * A round's pieces, and a function that places its card of some number under its label.
   * @param {DealtRound} round
   */
  drawRound(round) {
    const { label, labelAt, cardAt } = this.parts;
    const { pieces } = this.cardLayout(this.loaded.forRound(round));
    const what = pieces.add(this.label(round).node, [label.width, label.height]);
    const labelled = (/** @type {number} */ number) => [
      { what, ...labelAt },
      { what: pieces.card(round.cards[number - 1], number, round.code), ...cardAt },
    ];
    return { pieces, labelled };
  }

  /**
   * The round's first card, for a screen.
   * @param {DealtRound} round
   */
  sample(round) {
    const { pieces, labelled } = this.drawRound(round);
    return cardOf(pieces, labelled(1), this.sheet.card);
  }

  /**
   * @param {DealtRound[]} rounds
   * @returns {Printable}
   */
  printable(rounds) {
    const { title, language } = this.loaded.pack;
    const sheets = this.numbersOnSheets();
    const drawn = rounds.map((round) => this.drawRound(round));
    const stacks = drawn.map(({ labelled }) =>
      sheets.flatMap((numbers) => this.sheet.pages(numbers.map((n) => ({ front: labelled(n) })))),
    );
    const pages =
      this.order.collate === "round"
        ? stacks.flat()
        : sheets.flatMap((_, sheet) => stacks.map((stack) => stack[sheet]));
    return { title, language, pieces: new Map(drawn.flatMap(({ pieces }) => [...pieces])), pages };
  }
}
