// Judges claims, in planned games and random draws alike. It needs only the calls so far, so the
// host may move to another stage or pattern at any time: pass that pattern's `shapes`.

import { held } from "./patterns.js";
import { winningCalls } from "./marking.js";

/** @import { Card, Shape } from "./patterns.js" */
/**
 * @typedef {object} Verdict
 * @property {number} call The call, counted from 1, on which the card won; 0 if it has not.
 * @property {Shape} shape The shape that it completed first, or else the one that lacks least.
 * @property {number[]} missing The items of that shape that have not been called.
 */
/** @typedef {{place: number, call: number, cards: number[]}} Place */

/**
 * Has this card won?
 * @param {Card} card
 * @param {Shape[]} shapes
 * @param {number[]} called The calls so far, in order.
 * @returns {Verdict}
 */
export function judgeCard(card, shapes, called) {
  const turns = new Map(called.map((item, index) => [item, index + 1]));
  const verdicts = shapes.map((shape) => {
    const items = held(card, shape);
    const missing = items.filter((item) => !turns.has(item));
    const call = missing.length ? 0 : Math.max(...items.map((item) => turns.get(item) ?? 0));
    return { call, shape, missing };
  });
  return verdicts.sort((a, b) => a.missing.length - b.missing.length || a.call - b.call)[0];
}

/**
 * The places taken in a whole list of wins, as `game.wins` is. Cards that win on one call share
 * a place, and use up the places after it.
 * @param {number[]} wins For each card, the call on which it wins; 0 if it does not.
 * @param {number} places
 * @param {number[]} numbers The cards' numbers, if not 1, 2, 3 and so on.
 * @returns {Place[]}
 */
export function placesTaken(wins, places, numbers = wins.map((_, index) => index + 1)) {
  const calls = wins.filter(Boolean).sort((a, b) => a - b);
  return [...new Set(calls.slice(0, places))].map((call) => ({
    place: calls.indexOf(call) + 1,
    call,
    cards: numbers.filter((_, index) => wins[index] === call),
  }));
}

/**
 * The places taken so far among the cards in play. A claim is good for the place that lists it.
 * @param {Map<number, Card>} inPlay Cards by their numbers.
 * @param {Shape[]} shapes
 * @param {number[]} called
 * @param {number} places
 */
export function placesSoFar(inPlay, shapes, called, places) {
  const cards = [...inPlay.values()];
  const uncalled = new Set(cards.flat().filter((item) => item !== null));
  for (const item of called) uncalled.delete(item);
  const wins = winningCalls(cards, shapes, [...called, ...uncalled]);
  return placesTaken(
    wins.map((call) => (call <= called.length ? call : 0)),
    places,
    [...inPlay.keys()],
  );
}
