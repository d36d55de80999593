// Twin of game/backward_search.py. In a set of cards, bit i stands for card i + 1.

import { range } from "../../packs/js/model.js";
import { held } from "./patterns.js";

/** @import { Chance } from "./chance.js" */
/** @import { Card, Shape } from "./patterns.js" */
/** @typedef {bigint[][]} ByPrize */
/** @typedef {{opening: number[], ending: number[], winners: ByPrize}} Found */

/**
 * @typedef {object} Wanted
 * @property {ByPrize} due
 * @property {number} fewestCards
 * @property {number} shortest The first win comes on this call or later,
 * @property {number} longest and on this one at the latest.
 * @property {boolean} sharesWinners
 */

const PATIENCE = 40;

/** @param {number} index */
export const bit = (index) => 1n << BigInt(index);

/** @param {bigint} bits */
function countBits(bits) {
  const digits = bits.toString(2);
  let count = 0;
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) count++;
  return count;
}

export class Ways {
  /**
   * @param {Card[]} cards
   * @param {Shape[]} shapes
   * @param {number} items
   */
  constructor(cards, shapes, items) {
    this.all = bit(cards.length * shapes.length) - 1n;
    this.needing = range(0, items).map(() => 0n);
    shapes.forEach((shape, index) => {
      const holders = range(0, items).map(() => 0n);
      cards.forEach((card, number) => {
        for (const item of held(card, shape)) holders[item] |= bit(number);
      });
      holders.forEach((some, item) => (this.needing[item] |= some << BigInt(index * cards.length)));
    });
    /** @type {bigint[][]} */
    this.folds = [];
    for (let count = shapes.length; count > 1;) {
      count = (count + 1) >> 1;
      this.folds.push([BigInt(count * cards.length), bit(count * cards.length) - 1n]);
    }
  }

  /** @param {bigint} ways */
  cardsWith(ways) {
    return this.folds.reduce((some, [width, lowHalf]) => (some >> width) | (some & lowHalf), ways);
  }
}

export class BackwardSearch {
  /**
   * @param {Ways[]} stages
   * @param {number[]} practice
   * @param {Wanted} wanted
   * @param {Chance} chance
   */
  constructor(stages, practice, wanted, chance) {
    this.stages = stages;
    this.practice = practice;
    this.wanted = wanted;
    this.chance = chance;
    this.tried = 0;
    this.giveUpAt = 0;
    /** @type {Set<bigint>} */
    this.deadEnds = new Set();
    this.allItems = bit(practice.length) - 1n;
  }

  /** @param {number} mostTries */
  run(mostTries) {
    while (this.tried < mostTries && !this.deadEnds.has(this.allItems)) {
      this.giveUpAt = this.tried + PATIENCE * this.practice.length;
      const nobody = this.wanted.due.map((places) => places.map(() => 0n));
      const ways = this.stages.map((stage) => stage.all);
      const found = this.takeBack(this.allItems, ways, nobody);
      if (found) return found;
    }
    return null;
  }

  /**
   * @param {bigint} called
   * @param {bigint[]} ways
   * @param {ByPrize} winners
   * @returns {Found | null}
   */
  takeBack(called, ways, winners) {
    const items = range(0, this.practice.length).filter((item) => called & bit(item));
    if (this.deadEnds.has(called) || items.length < this.wanted.shortest) return null;
    const won = this.stages.map((stage, index) => stage.cardsWith(ways[index]));
    for (const item of this.bestFirst(items, ways[0])) {
      this.tried++;
      const left = this.stages.map((stage, index) => ways[index] & ~stage.needing[item]);
      const withCall = this.judge(won, left, winners);
      if (!withCall) continue;
      if (!left[0]) {
        if (items.length > this.wanted.longest) continue;
        const opening = [...items.filter((one) => one !== item), item];
        return { opening, ending: [], winners: withCall };
      }
      const found = this.takeBack(called & ~bit(item), left, withCall);
      found?.ending.push(item);
      if (found || this.tried >= this.giveUpAt) return found;
    }
    this.deadEnds.add(called);
    return null;
  }

  /**
   * @param {number[]} items
   * @param {bigint} ways
   */
  bestFirst(items, ways) {
    const [least, { needing }] = [Math.min(...this.practice), this.stages[0]];
    /** @type {number[]} */
    const scores = [];
    for (const item of items) {
      const weight = 4 + this.chance.below(4) + 2 * (this.practice[item] - least);
      scores[item] = countBits(ways & needing[item]) * weight;
    }
    return this.chance.shuffled(items).sort((a, b) => scores[b] - scores[a]);
  }

  /**
   * @param {bigint[]} won
   * @param {bigint[]} left
   * @param {ByPrize} winners
   */
  judge(won, left, winners) {
    const { wanted } = this;
    const taken = wanted.sharesWinners ? 0n : winners.flat().reduce((all, card) => all | card);
    for (let stage = won.length - 1; stage >= 0; stage--) {
      const due = wanted.due[stage];
      const earlier = this.stages[stage].cardsWith(left[stage]);
      const fresh = won[stage] & ~earlier;
      if (ties(fresh, earlier, due.length, wanted.fewestCards)) return null;
      const placed = Math.min(countBits(earlier), due.length);
      if (fresh && placed < due.length) {
        if (won.slice(stage + 1).some(Boolean) || !(fresh & due[placed] & ~taken)) return null;
        winners = winners.map((places) => [...places]);
        winners[stage][placed] = fresh;
      }
      if (!due.slice(0, placed).every((cards) => earlier & cards & ~taken)) return null;
    }
    return winners;
  }
}

/**
 * @param {bigint} fresh The cards that win on this call.
 * @param {bigint} earlier
 * @param {number} places
 * @param {number} fewestCards
 */
function ties(fresh, earlier, places, fewestCards) {
  for (let place = 1; place < places; place++) earlier &= earlier - 1n;
  const lastPlaced = earlier & -earlier;
  const contenders = fresh & (lastPlaced - 1n);
  return Boolean(contenders & (contenders - 1n)) && !(lastPlaced && lastPlaced < bit(fewestCards));
}
