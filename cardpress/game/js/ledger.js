// Twin of game/ledger.py.

import { freeSquare, range } from "../../packs/js/model.js";
import { held, lines } from "./patterns.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Card } from "./patterns.js" */
/** @typedef {{items: number[], squares: number[]}} Pool */

const MOST_MISSES = 6;
export const [SAME_CARD, SAME_LINE, SAME_ITEMS] = [8, 4, 2];

/** @param {Pack} pack @returns {Pool[]} */
export function pools(pack) {
  const squares = range(0, pack.rows * pack.columns).filter((s) => s !== freeSquare(pack));
  if (!pack.byColumn) return [{ items: range(0, pack.items.length), squares }];
  const each = pack.items.length / pack.columns;
  return range(0, pack.columns).map((column) => ({
    items: range(column * each, (column + 1) * each),
    squares: squares.filter((square) => square % pack.columns === column),
  }));
}

/** @param {Pack} pack @param {boolean} ordered */
function countChoices(pack, ordered) {
  let count = 1n;
  for (const { items, squares } of pools(pack)) {
    for (let taken = 0; taken < squares.length; taken++) {
      count = (count * BigInt(items.length - taken)) / BigInt(ordered ? 1 : taken + 1);
    }
  }
  return count;
}

/** @param {Pack} pack */
export const countLayouts = (pack) => countChoices(pack, true);
/** @param {Pack} pack */
export const countItemSets = (pack) => countChoices(pack, false);

/** @param {number[]} items */
const unordered = (items) => [...items].sort((a, b) => a - b).join();

export class DealtCards {
  /** @param {Pack} pack */
  constructor(pack) {
    this.lines = lines(pack);
    this.allSquares = range(0, pack.rows * pack.columns);
    this.uses = pack.items.map(() => 0);
    this.cards = new Set();
    this.seenLines = new Set();
    this.seenSets = new Set();
    this.lineMisses = 0;
    this.setMisses = 0;
    this.itemSets = Number(countItemSets(pack));
  }

  /** @returns {Card} */
  emptyCard() {
    return this.allSquares.map(() => null);
  }

  /** @param {number[]} items */
  lineTaken(items) {
    return this.lineMisses < MOST_MISSES && this.seenLines.has(unordered(items));
  }

  /** @param {number[]} items */
  setTaken(items) {
    return this.setMisses < MOST_MISSES && this.seenSets.has(unordered(items));
  }

  /** @param {Card} card */
  sharedLine(card) {
    if (this.lineMisses >= MOST_MISSES) return undefined;
    return this.lines.find((line) => this.lineTaken(held(card, line)));
  }

  /** @param {Card} card */
  faults(card) {
    return (
      (this.cards.has(card.join()) ? SAME_CARD : 0) +
      (this.sharedLine(card) ? SAME_LINE : 0) +
      (this.setTaken(held(card, this.allSquares)) ? SAME_ITEMS : 0)
    );
  }

  /** @param {Card} card @param {number} faults */
  record(card, faults) {
    if (faults & SAME_LINE) this.lineMisses++;
    if (faults & SAME_ITEMS) this.setMisses++;
    this.cards.add(card.join());
    const items = held(card, this.allSquares);
    for (const item of items) this.uses[item]++;
    if (this.lineMisses < MOST_MISSES) {
      for (const line of this.lines) this.seenLines.add(unordered(held(card, line)));
    }
    if (this.setMisses < MOST_MISSES) this.seenSets.add(unordered(items));
    if (this.seenSets.size === this.itemSets) this.setMisses = MOST_MISSES;
  }

  /** @param {(attempt: number) => Card | null} make @param {number} tries */
  addBest(make, tries) {
    /** @type {Card | null} */
    let best = null;
    let fewestFaults = SAME_CARD;
    for (let attempt = 0; !best || (fewestFaults > 0 && attempt < tries); attempt++) {
      const card = make(attempt);
      const faults = card ? this.faults(card) : SAME_CARD;
      if (faults < fewestFaults) [best, fewestFaults] = [card, faults];
    }
    this.record(best, fewestFaults);
    return best;
  }
}
