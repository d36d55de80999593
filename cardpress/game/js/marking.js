// Twin of game/marking.py.

import { range } from "../../packs/js/model.js";
import { bit } from "./card-sets.js";

/** @import { Card, Shape } from "./patterns.js" */
/** @import { Chance } from "./chance.js" */

export class MarkedCards {
  /** @param {Card[]} cards @param {Shape[]} shapes @param {number} items */
  constructor(cards, shapes, items) {
    this.shapes = shapes;
    this.items = range(0, items);
    this.start = cards[0].map(() => 0n);
    /** @type {Map<number, bigint>[]} */
    this.holders = this.items.map(() => new Map());
    cards.forEach((card, index) => {
      const own = bit(index);
      card.forEach((item, square) => {
        if (item === null) this.start[square] |= own;
        else this.holders[item].set(square, (this.holders[item].get(square) ?? 0n) | own);
      });
    });
  }

  /** @param {bigint[]} before @param {number[]} items */
  after(before, items) {
    const marks = [...before];
    for (const item of items) {
      for (const [square, cards] of this.holders[item]) marks[square] |= cards;
    }
    return marks;
  }

  /** @param {bigint[]} marks */
  winners(marks, among = -1n) {
    let won = 0n;
    for (const shape of this.shapes) {
      let cards = among;
      for (const square of shape) {
        cards &= marks[square];
        if (!cards) break;
      }
      won |= cards;
    }
    return won;
  }

  /** @param {Chance} chance */
  randomLength(chance) {
    let marks = this.start;
    const calls = chance.shuffled(this.items);
    return 1 + calls.findIndex((item) => this.winners((marks = this.after(marks, [item]))));
  }
}

/** @param {number} randomLength */
export const longLength = (randomLength) => Math.max((randomLength * 3) >> 1, 30);

/** @param {Card[]} cards @param {Shape[]} shapes @param {number[]} calls */
export function winningCalls(cards, shapes, calls) {
  const callNumber = new Map(calls.map((item, index) => [item, index + 1]));
  return cards.map((card) => {
    const callsAt = card.map((item) => callNumber.get(item ?? -1) ?? 0);
    return Math.min(...shapes.map((shape) => Math.max(...shape.map((square) => callsAt[square]))));
  });
}
