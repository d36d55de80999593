// Twin of game/even_games.py. In a set of cards, bit i stands for card i + 1.

import { enoughCalls, isAuto } from "../../packs/js/draft/auto-pattern.js";
import { range } from "../../packs/js/model.js";
import { BackwardSearch, Ways, bit } from "./backward-search.js";
import { MarkedCards } from "./marking.js";
import { stageShapes } from "./stages.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Found } from "./backward-search.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Card } from "./patterns.js" */
/** @typedef {{fewestCards: number, fullLength: boolean, repeats: boolean}} Terms */

const MOST_ITEMS = 120;
const MOST_WAYS = 12000;
const TRIES = 16000;
const CHOICES = 6;
const FOR_THIRDS = 12;

/**
 * @param {Pack} pack
 * @param {number} cards
 * @returns {Terms[]}
 */
function termsInTurn(pack, cards) {
  /** @type {(sizes: number[], fullLength: boolean, repeats: boolean) => Terms[]} */
  const each = (sizes, fullLength, repeats) =>
    [...new Set(sizes.map((size) => Math.min(size, cards)))].map((fewestCards) => ({
      fewestCards,
      fullLength,
      repeats,
    }));
  if (pack.places > 1) return [...each([1], true, false), ...each([1, 8, cards], false, true)];
  return [
    ...each(isAuto(pack) ? [1, 4, 8] : [], true, false),
    ...each([1, 4, 8, 16, 24, cards], false, false),
    ...each([1, cards], false, true),
  ];
}

/**
 * @param {Pack} pack
 * @param {Card[]} cards
 */
const isTooLarge = (pack, cards) =>
  pack.items.length > MOST_ITEMS || cards.length * stageShapes(pack)[0].length > MOST_WAYS;

/**
 * @param {Pack} pack
 * @param {Card[]} cards
 * @param {Chance} chance
 */
export function evenCalls(pack, cards, chance) {
  if (isTooLarge(pack, cards)) return null;
  const planner = new EvenPlanner(pack, cards, chance);
  const terms = termsInTurn(pack, cards.length);
  const games = [];
  while (terms.length && games.length < pack.games) {
    const calls = planner.nextGame(terms[0]);
    if (calls) games.push(calls);
    else terms.shift();
  }
  return terms.length ? games : null;
}

/**
 * One game of full length for exactly these cards, or null. Only the caller needs this.
 * @param {Pack} pack
 * @param {Card[]} cards
 * @param {Chance} chance
 * @param {number[]} earlierWinners A card's index for each prize so far.
 */
export function oneEvenGame(pack, cards, chance, earlierWinners) {
  if (isTooLarge(pack, cards)) return null;
  const planner = new EvenPlanner(pack, cards, chance);
  planner.totals = cards.map((_, card) => earlierWinners.filter((won) => won === card).length);
  return planner.nextGame({ fewestCards: cards.length, fullLength: true, repeats: false });
}

class EvenPlanner {
  /**
   * @param {Pack} pack
   * @param {Card[]} cards
   * @param {Chance} chance
   */
  constructor(pack, cards, chance) {
    const [shapes, items] = [stageShapes(pack), pack.items.length];
    this.pack = pack;
    this.chance = chance;
    this.cards = range(0, cards.length);
    this.stages = shapes.map((some) => new Ways(cards, some, items));
    this.firstStage = new MarkedCards(cards, shapes[0], items);
    this.practice = range(0, items).map(() => 0);
    this.parts = cards.length >= FOR_THIRDS ? 3 : 1;
    this.thirdOf = this.cards.map((card) => Math.floor((card * this.parts) / cards.length));
    const places = Math.min(pack.places, cards.length);
    this.prizes = places * shapes.length;
    /** @type {number[][][]} */
    this.takers = shapes.map(() => range(0, places).map(() => []));
    this.totals = cards.map(() => 0);
  }

  /** @param {Terms} terms */
  nextGame(terms) {
    const length = this.length(terms);
    const found = this.best(terms, length, true) ?? this.best(terms, length, false);
    if (!found) return null;
    found.winners.forEach((winners, stage) =>
      winners.forEach((winner, place) => {
        const card = winner.toString(2).length - 1;
        this.takers[stage][place].push(card);
        this.totals[card]++;
      }),
    );
    const { opening, ending } = found;
    for (const item of opening) this.practice[item]++;
    return [...this.chance.shuffled(opening.slice(0, -1)), ...opening.slice(-1), ...ending];
  }

  /** @param {Terms} terms */
  length(terms) {
    const { pack } = this;
    if (typeof pack.length === "number") return { shortest: pack.length, longest: pack.length };
    const drawn = this.firstStage.randomLength(this.chance);
    if (pack.length === "natural") return { shortest: (drawn * 3) >> 2, longest: drawn };
    const shortest = isAuto(pack) && terms.fullLength ? enoughCalls(pack.items.length) : 0;
    return { shortest, longest: Math.max((drawn * 3) >> 1, 30) };
  }

  /**
   * @param {number[]} takers
   * @param {boolean} repeats
   * @param {boolean} inTurn
   * @param {number} rank
   */
  due(takers, repeats, inTurn, rank) {
    const { cards, thirdOf, totals, parts } = this;
    const [{ games }, slack] = [this.pack, Number(repeats)];
    const sorted = totals.toSorted((a, b) => a - b);
    let level = sorted[Math.min(this.prizes, cards.length) - 1] + slack;
    const taken = range(0, parts).map((part) => takers.filter((c) => thirdOf[c] === part).length);
    let most = Math.max(games >> 1, Math.ceil(games / parts));
    if (inTurn && sorted[rank % cards.length] < level - slack) level = sorted[rank % cards.length];
    else if (inTurn) most = Math.min(...taken) + 1;
    const share = Math.floor(takers.length / cards.length) + slack;
    return cards
      .filter((card) => taken[thirdOf[card]] < most && totals[card] <= level)
      .filter((card) => takers.filter((taker) => taker === card).length <= share)
      .reduce((all, card) => all | bit(card), 0n);
  }

  /**
   * @param {Terms} terms
   * @param {{shortest: number, longest: number}} length
   * @param {boolean} inTurn
   */
  best({ fewestCards, repeats }, length, inTurn) {
    const { practice } = this;
    const ranks = this.chance.shuffled(range(0, this.prizes));
    const due = this.takers.map((stage) =>
      stage.map((takers) => this.due(takers, repeats, inTurn, Number(ranks.shift()))),
    );
    const wanted = { due, fewestCards, ...length, sharesWinners: this.cards.length < this.prizes };
    const search = new BackwardSearch(this.stages, practice, wanted, this.chance);
    /** @type {Found[]} */
    const games = [];
    while (games.length < CHOICES) {
      const found = search.run(games.length || inTurn ? TRIES / 4 : TRIES);
      if (!found) break;
      games.push(found);
    }
    const total = practice.reduce((sum, times) => sum + times);
    const costs = practice.map((times) => (2 * times - 1) * practice.length - 2 * total);
    const cost = (/** @type {Found} */ game) =>
      game.opening.reduce((sum, item) => sum + costs[item], 0);
    return games.sort((a, b) => cost(a) - cost(b)).at(0);
  }
}
