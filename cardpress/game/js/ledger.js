// Twin of game/ledger.py.

import { freeSquare, range } from "../../packs/js/model.js";
import { held, lines } from "./patterns.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Card } from "./patterns.js" */
/** @typedef {{items: number[], squares: number[]}} Pool */

const PATIENCE = 6;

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
const group = (items) => [...items].sort((a, b) => a - b).join();

export class Ledger {
  /** @param {Pack} pack */
  constructor(pack) {
    this.lines = lines(pack);
    this.everywhere = range(0, pack.rows * pack.columns);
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
    return this.everywhere.map(() => null);
  }

  /** @param {number[]} items */
  lineTaken(items) {
    return this.lineMisses < PATIENCE && this.seenLines.has(group(items));
  }

  /** @param {number[]} items */
  setTaken(items) {
    return this.setMisses < PATIENCE && this.seenSets.has(group(items));
  }

  /** @param {Card} card */
  sharedLine(card) {
    if (this.lineMisses >= PATIENCE) return undefined;
    return this.lines.find((line) => this.lineTaken(held(card, line)));
  }

  /** @param {Card} card */
  faults(card) {
    return (
      (this.cards.has(card.join()) ? 8 : 0) +
      (this.sharedLine(card) ? 4 : 0) +
      (this.setTaken(held(card, this.everywhere)) ? 2 : 0)
    );
  }

  /** @param {Card} card @param {number} faults */
  record(card, faults) {
    if (faults & 4) this.lineMisses++;
    if (faults & 2) this.setMisses++;
    this.cards.add(card.join());
    const items = held(card, this.everywhere);
    for (const item of items) this.uses[item]++;
    if (this.lineMisses < PATIENCE) {
      for (const line of this.lines) this.seenLines.add(group(held(card, line)));
    }
    if (this.setMisses < PATIENCE) this.seenSets.add(group(items));
    if (this.seenSets.size === this.itemSets) this.setMisses = PATIENCE;
  }

  /** @param {(attempt: number) => Card | null} make @param {number} tries */
  takeBest(make, tries) {
    /** @type {Card | null} */
    let best = null;
    let least = 8;
    for (let attempt = 0; !best || (least > 0 && attempt < tries); attempt++) {
      const card = make(attempt);
      const faults = card ? this.faults(card) : 8;
      if (faults < least) [best, least] = [card, faults];
    }
    this.record(best, least);
    return best;
  }
}
