// Twin of game/dealing.py.

import { DealtCards, pools } from "./ledger.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Pool } from "./ledger.js" */

const EVEN_TRIES = 60;
const TRIES = 90;
const MOST_PICKS = 30;
const MOST_SWAPS = 30;
const TIER_LIMITS = [
  [0, 1],
  [1, 2],
  [0, 2],
];

export class GridDealer {
  /** @param {Pack} pack @param {Chance} chance */
  constructor(pack, chance) {
    this.chance = chance;
    this.dealt = new DealtCards(pack);
    this.pools = pools(pack);
    this.poolAt = this.dealt.allSquares.map((s) => this.pools.find((p) => p.squares.includes(s)));
  }

  nextCard() {
    return this.dealt.addBest((attempt) => this.arrange(this.choose(attempt)), TRIES);
  }

  /** @param {number} attempt */
  choose(attempt) {
    const dealt = this.dealt;
    return this.pools.map((pool) => {
      for (let pick = 0; ; pick++) {
        const tried = attempt + pick;
        const items =
          attempt >= EVEN_TRIES
            ? this.chance.sample(pool.items, pool.squares.length)
            : this.pickEvenly(pool, TIER_LIMITS[tried < 3 ? 0 : 1 + (tried % 2)]);
        const taken = this.pools.length > 1 ? dealt.lineTaken(items) : dealt.setTaken(items);
        if (!taken || pick === MOST_PICKS - 1) return items;
      }
    });
  }

  /** @param {Pool} pool @param {number[]} limits */
  pickEvenly(pool, limits) {
    const [uses, need] = [this.dealt.uses, pool.squares.length];
    const least = Math.min(...pool.items.map((item) => uses[item]));
    let [low, high] = [least, least + limits[0]];
    const items = [];
    while (items.length < need) {
      const tier = pool.items.filter((item) => low <= uses[item] && uses[item] <= high);
      items.push(...this.chance.sample(tier, need - items.length));
      [low, high] = [high + 1, Math.max(high + 1, least + limits[1])];
    }
    return items;
  }

  /** @param {number[][]} chosen */
  arrange(chosen) {
    const cells = this.dealt.emptyCard();
    this.pools.forEach((pool, index) => {
      this.chance.shuffled(chosen[index]).forEach((item, at) => (cells[pool.squares[at]] = item));
    });
    for (let swap = 0; swap < MOST_SWAPS; swap++) {
      const line = this.dealt.sharedLine(cells);
      if (!line) break;
      const movable = line.filter((square) => this.poolAt[square]);
      const here = movable[this.chance.below(movable.length)];
      const others = /** @type {Pool} */ (this.poolAt[here]).squares;
      const there = others[this.chance.below(others.length)];
      [cells[here], cells[there]] = [cells[there], cells[here]];
    }
    return cells;
  }
}
