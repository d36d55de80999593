// Twin of game/standings.py.

import { highestIndex, nthLowest } from "./card-sets.js";

/** @import { MarkedCards } from "./marking.js" */

export const FIRST_STAGE_TIE_COST = 1e8;
export const TIE_COST = 1e4;
const STAGE_ORDER_COST = 8;
const WRONG_THIRD_COST = 2;
const REPEAT_WINNER_COST = 1;

/**
 * Quicker than `countBits` of backward-search.js where only a few of many cards are in the set.
 * @param {bigint} cards
 */
function bitCount(cards) {
  let count = 0;
  for (; cards; cards &= cards - 1n) count++;
  return count;
}

export class Standings {
  /**
   * @param {MarkedCards[]} stages
   * @param {bigint[][]} thirds
   * @param {bigint} everyone
   * @param {bigint} hadTheirShare
   * @param {boolean} forAnyClassSize
   */
  constructor(stages, thirds, everyone, hadTheirShare, forAnyClassSize) {
    this.stages = stages;
    this.thirds = thirds;
    this.hadTheirShare = hadTheirShare;
    this.forAnyClassSize = forAnyClassSize;
    this.won = stages.map(() => 0n);
    this.inContention = stages.map(() => everyone);
    /** @type {number[][]} */
    this.winners = stages.map(() => []);
    this.checks = 0;
  }

  isOpen() {
    return this.inContention.some((inContention, stage) => inContention & ~this.won[stage]);
  }

  /** @param {bigint[]} marks */
  costOfCall(marks) {
    let [cost, inEarlierStage] = [0, 0n];
    const newWinners = this.stages.map((stage, index) => {
      const couldWin = this.inContention[index] & ~this.won[index];
      if (couldWin) this.checks++;
      const cards = couldWin && stage.winners(marks, couldWin);
      if (cards) {
        cost += (bitCount(cards) - 1) * (index ? TIE_COST : FIRST_STAGE_TIE_COST);
        cost += cards & inEarlierStage ? STAGE_ORDER_COST : 0;
        cost += this.unfairness(index, cards, couldWin);
      }
      inEarlierStage = couldWin ? this.inContention[index] : 0n;
      return cards;
    });
    return { cost, newWinners };
  }

  /** @param {number} stage @param {bigint} cards @param {bigint} couldWin */
  unfairness(stage, cards, couldWin) {
    const place = bitCount(this.won[stage]);
    if (place >= this.thirds[stage].length) return 0;
    const third = couldWin & this.thirds[stage][place] || couldWin;
    if (cards & ~third) return WRONG_THIRD_COST;
    const preferred = third & ~this.hadTheirShare || third;
    return cards & ~preferred ? REPEAT_WINNER_COST : 0;
  }

  /** @param {bigint[]} newWinners */
  record(newWinners) {
    newWinners.forEach((cards, stage) => {
      if (!cards) return;
      const places = this.thirds[stage].length;
      if (bitCount(this.won[stage]) < places) {
        this.winners[stage].push(highestIndex(cards));
        this.hadTheirShare |= cards;
      }
      this.won[stage] |= cards;
      const lastPlaced = nthLowest(this.won[stage], places);
      if (lastPlaced) this.inContention[stage] = this.forAnyClassSize ? lastPlaced - 1n : 0n;
    });
  }
}
