// Twin of game/backward_search.py.

import { range } from "../../packs/js/model.js";
import { bit, hasSeveral, nthLowest } from "./card-sets.js";
import { held } from "./patterns.js";

/** @import { Chance } from "./chance.js" */
/** @import { Card, Shape } from "./patterns.js" */
/** @typedef {bigint[][]} ByPrize */
/** @typedef {{opening: number[], ending: number[], winners: ByPrize}} FoundGame */

/**
 * @typedef {object} Goal
 * @property {ByPrize} eligible
 * @property {number} fewestCards
 * @property {number} shortest The first win comes on this call or later,
 * @property {number} longest and on this one at the latest.
 * @property {boolean} sharesWinners
 */

const TRIES_FOR_AN_ITEM = 40;

/** @param {bigint} bits */
function countBits(bits) {
  const digits = bits.toString(2);
  let count = 0;
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) count++;
  return count;
}

export class WaysToWin {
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
    this.halvings = [];
    for (let count = shapes.length; count > 1;) {
      count = (count + 1) >> 1;
      this.halvings.push([BigInt(count * cards.length), bit(count * cards.length) - 1n]);
    }
  }

  /** @param {bigint} ways */
  cardsWith(ways) {
    return this.halvings.reduce(
      (some, [width, lowHalf]) => (some >> width) | (some & lowHalf),
      ways,
    );
  }
}

export class BackwardSearch {
  /**
   * @param {WaysToWin[]} stages
   * @param {number[]} timesCalled
   * @param {Goal} goal
   * @param {Chance} chance
   */
  constructor(stages, timesCalled, goal, chance) {
    this.stages = stages;
    this.timesCalled = timesCalled;
    this.goal = goal;
    this.chance = chance;
    this.tried = 0;
    this.restartAt = 0;
    /** @type {Set<bigint>} */
    this.deadEnds = new Set();
    this.allItems = bit(timesCalled.length) - 1n;
  }

  /** @param {number} mostTries */
  run(mostTries) {
    while (this.tried < mostTries && !this.deadEnds.has(this.allItems)) {
      this.restartAt = this.tried + TRIES_FOR_AN_ITEM * this.timesCalled.length;
      const nobody = this.goal.eligible.map((places) => places.map(() => 0n));
      const ways = this.stages.map((stage) => stage.all);
      const found = this.undoCalls(this.allItems, ways, nobody);
      if (found) return found;
    }
    return null;
  }

  /**
   * @param {bigint} called
   * @param {bigint[]} ways
   * @param {ByPrize} winners
   * @returns {FoundGame | null}
   */
  undoCalls(called, ways, winners) {
    const items = range(0, this.timesCalled.length).filter((item) => called & bit(item));
    if (this.deadEnds.has(called) || items.length < this.goal.shortest) return null;
    const won = this.stages.map((stage, index) => stage.cardsWith(ways[index]));
    for (const item of this.inOrderToUndo(items, ways[0])) {
      this.tried++;
      const waysLeft = this.stages.map((stage, index) => ways[index] & ~stage.needing[item]);
      const withCall = this.winnersWithCall(won, waysLeft, winners);
      if (!withCall) continue;
      if (!waysLeft[0]) {
        if (items.length > this.goal.longest) continue;
        const opening = [...items.filter((one) => one !== item), item];
        return { opening, ending: [], winners: withCall };
      }
      const found = this.undoCalls(called & ~bit(item), waysLeft, withCall);
      found?.ending.push(item);
      if (found || this.tried >= this.restartAt) return found;
    }
    this.deadEnds.add(called);
    return null;
  }

  /**
   * @param {number[]} items
   * @param {bigint} ways
   */
  inOrderToUndo(items, ways) {
    const [least, { needing }] = [Math.min(...this.timesCalled), this.stages[0]];
    /** @type {number[]} */
    const scores = [];
    for (const item of items) {
      const weight = 4 + this.chance.below(4) + 2 * (this.timesCalled[item] - least);
      scores[item] = countBits(ways & needing[item]) * weight;
    }
    return this.chance.shuffled(items).sort((a, b) => scores[b] - scores[a]);
  }

  /**
   * @param {bigint[]} won
   * @param {bigint[]} waysLeft
   * @param {ByPrize} winners
   */
  winnersWithCall(won, waysLeft, winners) {
    const { goal } = this;
    const laterWinners = goal.sharesWinners ? 0n : winners.flat().reduce((all, card) => all | card);
    for (let stage = won.length - 1; stage >= 0; stage--) {
      const eligible = goal.eligible[stage];
      const earlier = this.stages[stage].cardsWith(waysLeft[stage]);
      const newWinners = won[stage] & ~earlier;
      if (ties(newWinners, earlier, eligible.length, goal.fewestCards)) return null;
      const placesTaken = Math.min(countBits(earlier), eligible.length);
      if (newWinners && placesTaken < eligible.length) {
        if (
          won.slice(stage + 1).some(Boolean) ||
          !(newWinners & eligible[placesTaken] & ~laterWinners)
        )
          return null;
        winners = winners.map((places) => [...places]);
        winners[stage][placesTaken] = newWinners;
      }
      if (!eligible.slice(0, placesTaken).every((cards) => earlier & cards & ~laterWinners))
        return null;
    }
    return winners;
  }
}

/**
 * @param {bigint} newWinners The cards that win on this call.
 * @param {bigint} earlier
 * @param {number} places
 * @param {number} fewestCards
 */
function ties(newWinners, earlier, places, fewestCards) {
  const fillsLastPlace = nthLowest(earlier, places);
  const belowIt = newWinners & (fillsLastPlace - 1n);
  return hasSeveral(belowIt) && !(fillsLastPlace && fillsLastPlace < bit(fewestCards));
}
