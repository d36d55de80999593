// Twin of game/everyone_wins.py.

import { PackRefusal, range, squareCount } from "../../packs/js/model.js";
import { DealtCards, pools } from "./ledger.js";
import { shapes } from "./patterns.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Chance } from "./chance.js" */

const LATEST_WIN = 60;
const TRIAL_CARDS = 40;
const TRIES = 60;
const MOST_TRIES = 2000;

export class EveryoneWinsDealer {
  /** @param {Pack} pack @param {Chance} chance */
  constructor(pack, chance) {
    this.kind = pack.kind;
    this.chance = chance;
    this.dealt = new DealtCards(pack);
    this.pools = pools(pack);
    this.poolAt = this.dealt.allSquares.map((s) =>
      this.pools.findIndex((pool) => pool.squares.includes(s)),
    );
    this.shapes = shapes(pack).map((shape) => shape.filter((s) => this.poolAt[s] >= 0));
    /** @type {number[][]} */
    this.late = [];
    /** @type {number[][]} */
    this.early = [];

    const usablePools = [...new Set(this.shapes.flat().map((s) => this.poolAt[s]))].sort();
    this.winningPool = usablePools[chance.below(usablePools.length)];
    const undealt = this.pools.map((pool) => chance.shuffled(pool.items));
    const count = pack.items.length;
    const [winningItem, ...rest] = range(0, count).map((i) =>
      Number(undealt[(this.winningPool + i) % undealt.length].pop()),
    );
    this.winningItem = winningItem;
    const usualLate = count - Math.min(Math.floor((count * 4 + 4) / 5), LATEST_WIN);
    const spread = 2 * squareCount(pack);
    const more =
      this.shapes.length > 1 ? range(usualLate + 1, Math.min(count, usualLate + spread)) : [];
    const fewer = range(Math.max(usualLate - spread, -1) + 1, usualLate).reverse();
    if (![usualLate, ...more, ...fewer].some((late) => this.tryLateCount(rest, late)))
      throw this.tooFewItems();
    this.calls = [
      ...chance.shuffled(this.early.flat()),
      winningItem,
      ...chance.shuffled(this.late.flat()),
    ];
  }

  /** @param {number[]} rest @param {number} late */
  tryLateCount(rest, late) {
    const byPool = (/** @type {number[]} */ items) =>
      this.pools.map((pool) => items.filter((item) => pool.items.includes(item)));
    this.late = byPool(rest.slice(0, late));
    this.early = byPool(rest.slice(late));
    return range(0, TRIAL_CARDS).filter(() => this.tryCard(0)).length >= TRIAL_CARDS / 8;
  }

  tooFewItems() {
    return new PackRefusal(this.kind, "game-everyone-wins-too-few", {}, "too-few-items");
  }

  nextCard() {
    return this.dealt.addBest((number) => this.tryCard(number), TRIES);
  }

  /** @param {number} number */
  tryCard(number) {
    if (number === MOST_TRIES) throw this.tooFewItems();
    const { chance, dealt } = this;
    const shape = this.shapes[chance.below(this.shapes.length)];
    const possibleSquares = shape.filter((square) => this.poolAt[square] === this.winningPool);
    if (!possibleSquares.length) return null;
    const winningSquare = possibleSquares[chance.below(possibleSquares.length)];
    const lateSquares = this.lateSquares(shape, winningSquare);
    if (!lateSquares) return null;
    const cells = dealt.emptyCard();
    cells[winningSquare] = this.winningItem;
    for (const [index, pool] of this.pools.entries()) {
      const [early, late] = [this.early[index], this.late[index]];
      let unused = chance.shuffled([...early, ...late]);
      if (number < TRIES / 4) unused.sort((a, b) => dealt.uses[a] - dealt.uses[b]);
      for (const [squares, allowed] of [
        [shape, early],
        [lateSquares, late],
        [pool.squares, unused],
      ]) {
        const empty = squares.filter((s) => cells[s] === null && this.poolAt[s] === index);
        const permitted = new Set(allowed);
        const items = unused.filter((item) => permitted.has(item)).slice(0, empty.length);
        if (items.length < empty.length) return null;
        chance.shuffled(items).forEach((item, at) => (cells[empty[at]] = item));
        unused = unused.filter((item) => !items.includes(item));
      }
    }
    return cells;
  }

  /** @param {number[]} winningShape @param {number} winningSquare */
  lateSquares(winningShape, winningSquare) {
    let unblocked = this.shapes.filter((shape) => !shape.includes(winningSquare));
    const lateLeft = this.late.map((items) => items.length);
    const squares = this.chance.shuffled(
      this.dealt.allSquares.filter((s) => this.poolAt[s] >= 0 && !winningShape.includes(s)),
    );
    const chosen = [];
    while (unblocked.length) {
      const shapesThrough = this.dealt.allSquares.map(() => 0);
      for (const square of unblocked.flat()) shapesThrough[square]++;
      const usable = squares.filter((s) => shapesThrough[s] && lateLeft[this.poolAt[s]]);
      if (!usable.length) return null;
      const best = usable.reduce((most, s) => (shapesThrough[s] > shapesThrough[most] ? s : most));
      chosen.push(best);
      lateLeft[this.poolAt[best]]--;
      unblocked = unblocked.filter((shape) => !shape.includes(best));
    }
    return chosen;
  }
}
