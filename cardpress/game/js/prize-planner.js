// Twin of game/prize_planner.py. Bit i of each BigInt stands for card i + 1.

import { range } from "../../packs/js/model.js";
import { MarkedCards } from "./marking.js";
import { held } from "./patterns.js";
import { FIRST_STAGE_TIE, Standings, TIE } from "./standings.js";

/** @import { Chance } from "./chance.js" */
/** @import { Card, Shape } from "./patterns.js" */
/** @typedef {{stages: Shape[][], places: number[], length: string | number, anyCount: boolean}} Prizes */
/** @typedef {{card: number, items: number[], thirds: bigint[][], lucky: bigint}} Aim */
/** @typedef {{opening: number[], ending: number[], winners: number[][], cost: number, faulty: number[]}} Order */

const LOOKS = 80000;
const LOOKS_FOR_AN_ITEM = 400;
const FIRST_GAME = 2;
const GIVE_UP = 150;
const SETTLE = 50;
const SHORTEN = 12;
const FOR_THIRDS = 12;
const MISSING_CALL = 2e12;

const bit = (/** @type {number} */ card) => 1n << BigInt(card);
/** @param {boolean[]} chosen */
const bits = (chosen) => chosen.reduce((all, is, card) => (is ? all | bit(card) : all), 0n);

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
    this.practice = this.items.map(() => 0);
    this.firstPrizes = cards.map((_, card) => earlierWinners.filter((won) => won === card).length);
    this.allPrizes = [...this.firstPrizes];
    const parts = range(0, cards.length >= FOR_THIRDS ? 3 : 1);
    this.thirdOf = cards.map((_, card) => Math.floor((card * parts.length) / cards.length));
    this.thirds = parts.map((part) => bits(this.thirdOf.map((third) => third === part)));
    this.taken = prizes.places.map((places) => range(0, places).map(() => parts.map(() => 0)));
    /** @type {Map<number, Order>} */
    this.orders = new Map();
    /** @type {Set<number>} */
    this.passedOver = new Set();
    this.looks = 0;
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
        this.taken[stage][place][this.thirdOf[card]]++;
      }
    }
    for (const item of opening) this.practice[item]++;
    return [...this.chance.shuffled(opening.slice(0, -1)), ...opening.slice(-1), ...ending];
  }

  search() {
    const { firstPrizes, allPrizes, orders } = this;
    const passes = orders.size ? 1 : FIRST_GAME;
    this.looks = (LOOKS + LOOKS_FOR_AN_ITEM * this.items.length) * passes;
    const queue = this.chance.shuffled(range(0, this.cards.length));
    const byThird = this.thirdOf.map((third) => this.taken[0][0][third]);
    queue.sort(
      (a, b) =>
        firstPrizes[a] - firstPrizes[b] || byThird[a] - byThird[b] || allPrizes[a] - allPrizes[b],
    );
    const usual = [...allPrizes].sort((a, b) => a - b)[this.cards.length >> 2];
    const lucky = bits(allPrizes.map((won) => won > usual));
    for (const card of range(0, passes).flatMap(() => queue)) {
      if (orders.has(card)) return this.orderFor(card, lucky) ?? orders.get(card);
      if (this.looks > 0 && !(orders.size && this.passedOver.has(card))) {
        const order = this.orderFor(card, lucky);
        if (order) return order;
        this.passedOver.add(card);
      }
    }
    return null;
  }

  /** @param {number} card @param {bigint} lucky */
  orderFor(card, lucky) {
    const [first, chance, asked] = [this.stages[0], this.chance, this.prizes.length];
    const exact = typeof asked === "number";
    let length = exact ? asked : first.randomLength(chance);
    if (asked === "long") length = Math.max((length * 3) >> 1, 30);
    for (const shape of chance.shuffled(first.shapes)) {
      const items = chance.shuffled(held(this.cards[card], shape));
      const marks = first.after(first.start, items.slice(0, -1));
      if (exact && items.length > length) continue;
      if (!this.winsAlone(card, marks, items[items.length - 1])) continue;

      const thirds = this.taken.map((places) => places.map((taken) => this.thirdDue(taken)));
      thirds[0][0] = this.everyone;
      const aim = { card, items, thirds, lucky: lucky & ~bit(card) };
      const others = chance.shuffled(this.items.filter((item) => !items.includes(item)));
      if (asked === "long") others.sort((a, b) => this.practice[a] - this.practice[b]);
      return this.improve(aim, others, Math.max(length, items.length), exact);
    }
    return null;
  }

  /** @param {Aim} aim @param {number[]} others @param {number} length @param {boolean} exact */
  improve(aim, others, length, exact) {
    const [chance, shortest] = [this.chance, aim.items.length];
    let best = this.play(aim, others, length);
    let idle = 0;
    while (best.cost && others.length && idle < (best.cost < TIE ? SETTLE : GIVE_UP)) {
      const shorten =
        !exact && idle >= SHORTEN && best.cost >= FIRST_STAGE_TIE && length > shortest;
      if (shorten) length = Math.min(length - 1, best.opening.length);
      else if (this.looks <= 0) break;
      others = [...best.opening.slice(0, -shortest), ...best.ending];
      let here = chance.below(others.length);
      const there = chance.below(others.length);
      if (best.faulty.length && chance.below(4)) {
        here = others.indexOf(best.faulty[chance.below(best.faulty.length)]);
      }
      [others[here], others[there]] = [others[there], others[here]];
      const order = this.play(aim, others, length);
      idle = shorten || order.cost < best.cost ? 0 : idle + 1;
      if (shorten || order.cost <= best.cost) best = order;
    }
    return best.cost < TIE ? best : null;
  }

  /** @param {number[]} taken */
  thirdDue(taken) {
    const thirds = this.chance.shuffled(range(0, taken.length));
    return this.thirds[thirds.sort((a, b) => taken[a] - taken[b])[0]];
  }

  /** @param {number} card @param {bigint[]} marks @param {number} last */
  winsAlone(card, marks, last) {
    const [first, alone] = [this.stages[0], bit(card)];
    this.looks -= 2;
    const final = first.after(marks, [last]);
    if (first.winners(final) !== alone || first.winners(marks, alone)) return false;
    return !this.stages.slice(1).some((stage) => stage.winners(final));
  }

  /** @param {Aim} aim @param {number[]} others @param {number} length @returns {Order} */
  play(aim, others, length) {
    const [first, last] = [this.stages[0], aim.items[aim.items.length - 1]];
    let marks = first.after(first.start, aim.items.slice(0, -1));
    const spare = [];
    const waiting = [];
    for (const item of others) {
      const trial = spare.length + aim.items.length < length && first.after(marks, [item]);
      if (trial && this.winsAlone(aim.card, trial, last)) {
        marks = trial;
        spare.push(item);
      } else waiting.push(item);
    }
    const opening = [...spare, ...aim.items];
    if (opening.length < length) {
      const cost = (length - opening.length) * MISSING_CALL;
      return { opening, ending: waiting, winners: [], cost, faulty: spare };
    }

    const { stages, everyone, prizes } = this;
    const standings = new Standings(stages, aim.thirds, everyone, aim.lucky, prizes.anyCount);
    marks = first.after(marks, [last]);
    const firstWin = standings.judge(marks);
    standings.record(firstWin.newWinners);
    let cost = firstWin.cost;
    /** @type {number[][]} */
    const [ending, tied, unfair] = [[], [], []];
    while (standings.isOpen()) {
      let best = { ...firstWin, cost: MISSING_CALL, call: last };
      for (const call of waiting) {
        const judged = standings.judge(first.after(marks, [call]));
        if (judged.cost < best.cost) best = { ...judged, call };
        if (!best.cost) break;
      }
      marks = first.after(marks, [best.call]);
      standings.record(best.newWinners);
      cost += best.cost;
      ending.push(...waiting.splice(waiting.indexOf(best.call), 1));
      if (best.cost) (best.cost >= TIE ? tied : unfair).push(best.call);
    }
    this.looks -= standings.looks;
    const faulty = tied.length ? tied : unfair;
    return { opening, ending: [...ending, ...waiting], winners: standings.winners, cost, faulty };
  }
}
