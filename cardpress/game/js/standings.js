// Twin of game/standings.py. Bit i of each BigInt stands for card i + 1.

/** @import { MarkedCards } from "./marking.js" */

export const FIRST_STAGE_TIE = 1e8;
export const TIE = 1e4;
const OUT_OF_TURN = 8;
const OTHER_THIRD = 2;
const WON_BEFORE = 1;

/** @param {bigint} cards */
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
   * @param {bigint} lucky
   * @param {boolean} anyCount
   */
  constructor(stages, thirds, everyone, lucky, anyCount) {
    this.stages = stages;
    this.thirds = thirds;
    this.lucky = lucky;
    this.anyCount = anyCount;
    this.won = stages.map(() => 0n);
    this.reach = stages.map(() => everyone);
    /** @type {number[][]} */
    this.winners = stages.map(() => []);
    this.looks = 0;
  }

  isOpen() {
    return this.reach.some((reach, stage) => reach & ~this.won[stage]);
  }

  /** @param {bigint[]} marks */
  judge(marks) {
    let [cost, tooSoon] = [0, 0n];
    const newWinners = this.stages.map((stage, index) => {
      const playing = this.reach[index] & ~this.won[index];
      if (playing) this.looks++;
      const cards = playing && stage.winners(marks, playing);
      if (cards) {
        cost += (bitCount(cards) - 1) * (index ? TIE : FIRST_STAGE_TIE);
        cost += cards & tooSoon ? OUT_OF_TURN : 0;
        cost += this.unfairness(index, cards, playing);
      }
      tooSoon = playing ? this.reach[index] : 0n;
      return cards;
    });
    return { cost, newWinners };
  }

  /** @param {number} stage @param {bigint} cards @param {bigint} playing */
  unfairness(stage, cards, playing) {
    const place = bitCount(this.won[stage]);
    if (place >= this.thirds[stage].length) return 0;
    const third = playing & this.thirds[stage][place] || playing;
    const due = third & ~this.lucky || third;
    return cards & ~third ? OTHER_THIRD : cards & ~due ? WON_BEFORE : 0;
  }

  /** @param {bigint[]} newWinners */
  record(newWinners) {
    newWinners.forEach((cards, stage) => {
      if (!cards) return;
      const places = this.thirds[stage].length;
      if (bitCount(this.won[stage]) < places) {
        this.winners[stage].push(cards.toString(2).length - 1);
        this.lucky |= cards;
      }
      let higher = (this.won[stage] |= cards);
      for (let place = 1; place < places; place++) higher &= higher - 1n;
      if (higher) this.reach[stage] = this.anyCount ? (higher & -higher) - 1n : 0n;
    });
  }
}
