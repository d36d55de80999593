// Twin of game/tickets.py.

import { range } from "../../packs/js/model.js";
import { DealtCards, SAME_CARD } from "./ledger.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Card } from "./patterns.js" */

const COLUMNS = [range(0, 9), ...range(9, 79, 10).map((at) => range(at, at + 10)), range(79, 90)];
const TRIES = 40;

export class TicketDealer {
  /** @param {Pack} pack @param {Chance} chance */
  constructor(pack, chance) {
    this.chance = chance;
    this.dealt = new DealtCards(pack);
    /** @type {Card[]} */
    this.waiting = [];
  }

  nextCard() {
    for (let attempt = 1; !this.waiting.length; attempt++) {
      const strip = this.strip();
      const faults = strip.map((ticket) => this.dealt.faults(ticket));
      if (Math.max(...faults) < (attempt >= TRIES ? SAME_CARD : 1)) {
        strip.forEach((ticket, index) => this.dealt.record(ticket, faults[index]));
        this.waiting = strip;
      }
    }
    return /** @type {Card} */ (this.waiting.shift());
  }

  strip() {
    const chance = this.chance;
    let counts = null;
    while (!counts) counts = this.columnCounts();
    const undealt = COLUMNS.map((column) => chance.shuffled(column));
    return counts.map((ticket) => {
      const cells = this.dealt.emptyCard();
      const room = [5, 5, 5];
      for (const column of chance.shuffled(range(0, 9))) {
        const emptiest = chance.shuffled([0, 1, 2]).sort((a, b) => room[b] - room[a]);
        const rows = emptiest.slice(0, ticket[column]).sort();
        const numbers = undealt[column].splice(-rows.length).sort((a, b) => a - b);
        rows.forEach((row, index) => {
          cells[row * 9 + column] = numbers[index];
          room[row]--;
        });
      }
      return cells;
    });
  }

  columnCounts() {
    const tickets = range(0, 6);
    const counts = tickets.map(() => COLUMNS.map(() => 1));
    const room = tickets.map(() => 6);
    for (const column of this.chance.shuffled(range(0, 9))) {
      for (let extra = 6; extra < COLUMNS[column].length; extra++) {
        const weightedTickets = tickets.flatMap((t) =>
          Array(counts[t][column] < 3 ? room[t] : 0).fill(t),
        );
        if (!weightedTickets.length) return null;
        const ticket = weightedTickets[this.chance.below(weightedTickets.length)];
        counts[ticket][column]++;
        room[ticket]--;
      }
    }
    return counts;
  }
}
