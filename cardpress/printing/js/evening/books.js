// An evening's cards as a printable. Each card is the theme's own, made smaller to leave room for
// its round's label.

import { range } from "../../../packs/js/model.js";
import { CardLayout } from "../card/card.js";
import { Drawings, withSupport } from "../card/support.js";
import { cardOf } from "../sheets/paper.js";
import { layoutFor, sheetFor } from "../sheets/sheet.js";
import { RoundLabel } from "./round-label.js";

/** @import { Card } from "../../../game/js/patterns.js" */
/** @import { Round } from "../../../game/js/rounds.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Drawing } from "../card/support.js" */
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
    this.drawings = new Drawings(loaded, layout, (view, own) => this.cardLayout(view, own));
    /** The cards to print. */
    this.numbers = order.only ?? range(1, count + 1);
    /** Whether each sheet is a strip of tickets that belong together. */
    this.strips = order.perPage > 1 && order.perPage === pack.traits.strip;
  }

  /** @param {Round} round */
  label(round, layout = this.drawings.layout) {
    const { loaded, order } = this;
    const style = { ink: order.ink, words: loaded.cardWords };
    return new RoundLabel(loaded, round, divide(layout).label, style);
  }

  /** @param {LoadedTheme} loaded @param {Layout} layout */
  cardLayout(loaded, layout) {
    return new CardLayout(loaded, divide(layout).layout, this.order.ink, true);
  }

  /** @param {Round[]} rounds */
  misfits(rounds) {
    const labels = rounds.flatMap((round) =>
      this.label(round).misfits.map((text) => ({ part: `round ${round.number}`, text })),
    );
    return [...this.drawings.misfits(this.numbers), ...labels];
  }

  /**
   * The card numbers on each of a round's sheets. Except on strips, they run down through the stack
   * and not across the sheet, so that the piles from one cut lie on each other in order. Cards with
   * a page of their own are no part of a stack that is cut.
   */
  numbersOnSheets() {
    const { numbers, strips, drawings } = this;
    const { perPage } = this.sheet;
    const together = numbers.filter((number) => !drawings.isApart(number));
    if (strips || perPage === 1 || !together.length) return drawings.sheets(numbers);
    const sheets = Math.ceil(together.length / perPage);
    return range(0, sheets).map((sheet) =>
      range(0, perPage).flatMap((slot) => together[slot * sheets + sheet] ?? []),
    );
  }

  /**
   * A round's pieces, and a function that places its card of some number under its label.
   * @param {DealtRound} round
   * @param {Pick<Drawing, "choices" | "layout">} drawing
   */
  drawRound(round, { choices, layout }) {
    const { label, labelAt, cardAt } = divide(layout);
    const { pieces } = this.cardLayout(withSupport(this.loaded.forRound(round), choices), layout);
    const what = pieces.add(this.label(round, layout).node, [label.width, label.height]);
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
    const { pieces, labelled } = this.drawRound(round, {
      choices: [],
      layout: this.drawings.layout,
    });
    return cardOf(pieces, labelled(1), this.sheet.card);
  }

  /**
   * @param {DealtRound[]} rounds
   * @returns {Printable}
   */
  printable(rounds) {
    const { title, language } = this.loaded.pack;
    const stack = this.numbersOnSheets();
    const stacked = new Set(stack.flat());
    const sheets = [...stack, ...this.numbers.flatMap((n) => (stacked.has(n) ? [] : [[n]]))];
    const { drawings } = this;
    const used = [...new Set(this.numbers.map((number) => drawings.of(number)))];
    const drawn = rounds.map((round) => used.map((drawing) => this.drawRound(round, drawing)));
    const stacks = drawn.map((ways) => {
      const placed = (/** @type {number} */ number) => ({
        front: ways[used.indexOf(drawings.of(number))].labelled(number),
      });
      return sheets.flatMap((some) =>
        sheetFor(drawings.of(some[0]).layout).pages(some.map(placed)),
      );
    });
    const pages =
      this.order.collate === "round"
        ? stacks.flat()
        : sheets.flatMap((_, sheet) => stacks.map((stack) => stack[sheet]));
    const pieces = new Map(drawn.flat().flatMap((way) => [...way.pieces]));
    return { title, language, pieces, pages };
  }
}
