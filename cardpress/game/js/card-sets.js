// Twin of game/card_sets.py. A set of cards is a BigInt, and bit i stands for card i + 1.

import { range } from "../../packs/js/model.js";

export const FEWEST_FOR_THIRDS = 12;

/** @param {number} index */
export const bit = (index) => 1n << BigInt(index);

/** @param {number[]} indexes */
export const setOf = (indexes) => indexes.reduce((all, index) => all | bit(index), 0n);

/** @param {bigint} cards */
export const highestIndex = (cards) => cards.toString(2).length - 1;

/** @param {bigint} cards */
export const hasSeveral = (cards) => (cards & (cards - 1n)) !== 0n;

/**
 * @param {bigint} cards
 * @param {number} n
 */
export function nthLowest(cards, n) {
  for (let dropped = 1; dropped < n; dropped++) cards &= cards - 1n;
  return cards & -cards;
}

/** @param {number} cards */
export function thirdsOf(cards) {
  const parts = cards >= FEWEST_FOR_THIRDS ? 3 : 1;
  return range(0, cards).map((card) => Math.floor((card * parts) / cards));
}
