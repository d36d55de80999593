// Twin of game/prize_planner.py.

import { range } from "../../packs/js/model.js";
import { bit, setOf, thirdsOf } from "./card-sets.js";
import { MarkedCards, longLength } from "./marking.js";
import { held } from "./patterns.js";
import { FIRST_STAGE_TIE_COST, Standings, TIE_COST } from "./standings.js";

/** @import { Chance } from "./chance.js" */
/** @import { Card, Shape } from "./patterns.js" */
/** @typedef {{stages: Shape[][], places: number[], length: string | number, forAnyClassSize: boolean}} Prizes */
/** @typedef {{card: number, items: number[], thirds: bigint[][], hadTheirShare: bigint}} Target */
/** @typedef {{opening: number[], ending: number[], winners: number[][], cost: number, callsAtFault: number[]}} Candidate */

const MOST_CHECKS = 80000;
const CHECKS_FOR_AN_ITEM = 400;
const FIRST_GAME_EFFORT = 2;
const SWAPS_TO_GIVE_UP = 150;
const SWAPS_TO_ACCEPT = 50;
const SWAPS_TO_SHORTEN = 12;
const MISSING_CALL_COST = 2e12;

export class PrizePlanner {
  /**
   * @param {Card[]} cards
   * @param {number} items
   * @param {Prizes} prizes
   * @param {Chance} chance
   * @param {number[]} earlierWinners
   */
  constructor(cards, items, prizes, chance, earlierWinners = []) {
    this.cards = cards;
    this.items = range(0, items);
    this.prizes = prizes;
    this.chance = chance;
    this.stages = prizes.stages.map((shapes) => new MarkedCards(cards, shapes, items));
    this.everyone = bit(cards.length) - 1n;
    this.timesCalled = this.items.map(() => 0);
    this.firstPrizes = cards.map((_, card) => earlierWinners.filter((won) => won === card).length);
    this.allPrizes = [...this.firstPrizes];
    this.thirdOf = thirdsOf(cards.length);
    const parts = [...new Set(this.thirdOf)];
    this.thirds = parts.map((part) =>
      setOf([...cards.keys()].filter((card) => this.thirdOf[card] === part)),
    );
    this.winsByThird = prizes.places.map((places) =>
      range(0, places).map(() => parts.map(() => 0)),
    );
    /** @type {Map<number, Candidate>} */
    this.orders = new Map();
    /** @type {Set<number>} */
    this.passedOver = new Set();
    this.checksLeft = 0;
  }

  nextGame() {
    const order = this.search();
    if (!order) return null;
    const { opening, ending, winners } = order;
    this.orders.set(winners[0][0], order);
    this.firstPrizes[winners[0][0]]++;
    for (const [stage, cards] of winners.entries()) {
      for (const [place, card] of cards.entries()) {
        this.allPrizes[card]++;
        this.winsByThird[stage][place][this.thirdOf[card]]++;
      }
    }
    for (const item of opening) this.timesCalled[item]++;
    return [...this.chance.shuffled(opening.slice(0, -1)), ...opening.slice(-1), ...ending];
  }

  search() {
    const { firstPrizes, allPrizes, orders } = this;
    const passes = orders.size ? 1 : FIRST_GAME_EFFORT;
    this.checksLeft = (MOST_CHECKS + CHECKS_FOR_AN_ITEM * this.items.length) * passes;
    const queue = this.chance.shuffled(range(0, this.cards.length));
    const byThird = this.thirdOf.map((third) => this.winsByThird[0][0][third]);
    queue.sort(
      (a, b) =>
        firstPrizes[a] - firstPrizes[b] || byThird[a] - byThird[b] || allPrizes[a] - allPrizes[b],
    );
    const usualPrizes = [...allPrizes].sort((a, b) => a - b)[this.cards.length >> 2];
    const hadTheirShare = setOf(queue.filter((card) => allPrizes[card] > usualPrizes));
    for (const card of range(0, passes).flatMap(() => queue)) {
      if (orders.has(card)) return this.orderFor(card, hadTheirShare) ?? orders.get(card);
      if (this.checksLeft > 0 && !(orders.size && this.passedOver.has(card))) {
        const order = this.orderFor(card, hadTheirShare);
        if (order) return order;
        this.passedOver.add(card);
      }
    }
    return null;
  }

  /** @param {number} card @param {bigint} hadTheirShare */
  orderFor(card, hadTheirShare) {
    const [first, chance, asked] = [this.stages[0], this.chance, this.prizes.length];
    const exact = typeof asked === "number";
    let length = exact ? asked : first.randomLength(chance);
    if (asked === "long") length = longLength(length);
    for (const shape of chance.shuffled(first.shapes)) {
      const items = chance.shuffled(held(this.cards[card], shape));
      const marks = first.after(first.start, items.slice(0, -1));
      if (exact && items.length > length) continue;
      if (!this.winsAlone(card, marks, items[items.length - 1])) continue;

      const thirds = this.winsByThird.map((places) =>
        places.map((winsByThird) => this.thirdWithFewest(winsByThird)),
      );
      thirds[0][0] = this.everyone;
      const target = { card, items, thirds, hadTheirShare: hadTheirShare & ~bit(card) };
      const others = chance.shuffled(this.items.filter((item) => !items.includes(item)));
      if (asked === "long") others.sort((a, b) => this.timesCalled[a] - this.timesCalled[b]);
      return this.improve(target, others, Math.max(length, items.length), exact);
    }
    return null;
  }

  /**
   * @param {Target} target
   * @param {number[]} others
   * @param {number} length
   * @param {boolean} exact
   */
  improve(target, others, length, exact) {
    const [chance, shortest] = [this.chance, target.items.length];
    let best = this.buildOrder(target, others, length);
    let failedSwaps = 0;
    while (best.cost && others.length) {
      if (failedSwaps >= (best.cost < TIE_COST ? SWAPS_TO_ACCEPT : SWAPS_TO_GIVE_UP)) break;
      const stuck = failedSwaps >= SWAPS_TO_SHORTEN && best.cost >= FIRST_STAGE_TIE_COST;
      const shorten = stuck && !exact && length > shortest;
      if (shorten) length = Math.min(length - 1, best.opening.length);
      else if (this.checksLeft <= 0) break;
      others = [...best.opening.slice(0, -shortest), ...best.ending];
      let here = chance.below(others.length);
      const there = chance.below(others.length);
      if (best.callsAtFault.length && chance.below(4)) {
        here = others.indexOf(best.callsAtFault[chance.below(best.callsAtFault.length)]);
      }
      [others[here], others[there]] = [others[there], others[here]];
      const order = this.buildOrder(target, others, length);
      failedSwaps = shorten || order.cost < best.cost ? 0 : failedSwaps + 1;
      if (shorten || order.cost <= best.cost) best = order;
    }
    return best.cost < TIE_COST ? best : null;
  }

  /** @param {number[]} winsByThird */
  thirdWithFewest(winsByThird) {
    const thirds = this.chance.shuffled(range(0, winsByThird.length));
    return this.thirds[thirds.sort((a, b) => winsByThird[a] - winsByThird[b])[0]];
  }

  /** @param {number} card @param {bigint[]} marks @param {number} last */
  winsAlone(card, marks, last) {
    const [first, alone] = [this.stages[0], bit(card)];
    this.checksLeft -= 2;
    const final = first.after(marks, [last]);
    if (first.winners(final) !== alone || first.winners(marks, alone)) return false;
    return !this.stages.slice(1).some((stage) => stage.winners(final));
  }

  /**
   * @param {Target} target
   * @param {number[]} others
   * @param {number} length
   * @returns {Candidate}
   */
  buildOrder(target, others, length) {
    const [first, last] = [this.stages[0], target.items[target.items.length - 1]];
    let marks = first.after(first.start, target.items.slice(0, -1));
    const extraItems = [];
    const postponed = [];
    for (const item of others) {
      const trial = extraItems.length + target.items.length < length && first.after(marks, [item]);
      if (trial && this.winsAlone(target.card, trial, last)) {
        marks = trial;
        extraItems.push(item);
      } else postponed.push(item);
    }
    const opening = [...extraItems, ...target.items];
    if (opening.length < length) {
      const cost = (length - opening.length) * MISSING_CALL_COST;
      return { opening, ending: postponed, winners: [], cost, callsAtFault: extraItems };
    }

    const { stages, everyone, prizes } = this;
    const standings = new Standings(
      stages,
      target.thirds,
      everyone,
      target.hadTheirShare,
      prizes.forAnyClassSize,
    );
    marks = first.after(marks, [last]);
    const firstWin = standings.costOfCall(marks);
    standings.record(firstWin.newWinners);
    let cost = firstWin.cost;
    /** @type {number[][]} */
    const [ending, tied, unfair] = [[], [], []];
    while (standings.isOpen()) {
      let best = { ...firstWin, cost: MISSING_CALL_COST, call: last };
      for (const call of postponed) {
        const judged = standings.costOfCall(first.after(marks, [call]));
        if (judged.cost < best.cost) best = { ...judged, call };
        if (!best.cost) break;
      }
      marks = first.after(marks, [best.call]);
      standings.record(best.newWinners);
      cost += best.cost;
      ending.push(...postponed.splice(postponed.indexOf(best.call), 1));
      if (best.cost) (best.cost >= TIE_COST ? tied : unfair).push(best.call);
    }
    this.checksLeft -= standings.checks;
    const callsAtFault = tied.length ? tied : unfair;
    return {
      opening,
      ending: [...ending, ...postponed],
      winners: standings.winners,
      cost,
      callsAtFault,
    };
  }
}
