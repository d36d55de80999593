// Twin of game/even_games.py.

import { enoughCalls, isAuto } from "../../packs/js/draft/auto-pattern.js";
import { range } from "../../packs/js/model.js";
import { BackwardSearch, WaysToWin } from "./backward-search.js";
import { highestIndex, setOf, thirdsOf } from "./card-sets.js";
import { MarkedCards, longLength } from "./marking.js";
import { stageShapes } from "./stages.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { FoundGame } from "./backward-search.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Card } from "./patterns.js" */
/** @typedef {{fewestCards: number, fullLength: boolean, mayRepeat: boolean}} Rules */

const MOST_ITEMS = 120;
const MOST_WAYS = 12000;
const MOST_TRIES = 16000;
const GAMES_COMPARED = 6;

/**
 * @param {Pack} pack
 * @param {number} cards
 * @returns {Rules[]}
 */
function rulesByPreference(pack, cards) {
  /** @type {(sizes: number[], fullLength: boolean, mayRepeat: boolean) => Rules[]} */
  const each = (sizes, fullLength, mayRepeat) =>
    [...new Set(sizes.map((size) => Math.min(size, cards)))].map((fewestCards) => ({
      fewestCards,
      fullLength,
      mayRepeat,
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
  const rules = rulesByPreference(pack, cards.length);
  const games = [];
  while (rules.length && games.length < pack.games) {
    const calls = planner.nextGame(rules[0]);
    if (calls) games.push(calls);
    else rules.shift();
  }
  return rules.length ? games : null;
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
  planner.prizesWon = cards.map((_, card) => earlierWinners.filter((won) => won === card).length);
  return planner.nextGame({ fewestCards: cards.length, fullLength: true, mayRepeat: false });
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
    this.stages = shapes.map((some) => new WaysToWin(cards, some, items));
    this.firstStage = new MarkedCards(cards, shapes[0], items);
    this.timesCalled = range(0, items).map(() => 0);
    this.thirdOf = thirdsOf(cards.length);
    this.parts = this.thirdOf[cards.length - 1] + 1;
    const places = Math.min(pack.places, cards.length);
    this.prizes = places * shapes.length;
    /** @type {number[][][]} */
    this.pastWinners = shapes.map(() => range(0, places).map(() => []));
    this.prizesWon = cards.map(() => 0);
  }

  /** @param {Rules} rules */
  nextGame(rules) {
    const length = this.allowedLengths(rules);
    const found = this.bestGame(rules, length, true) ?? this.bestGame(rules, length, false);
    if (!found) return null;
    found.winners.forEach((winners, stage) =>
      winners.forEach((winner, place) => {
        const card = highestIndex(winner);
        this.pastWinners[stage][place].push(card);
        this.prizesWon[card]++;
      }),
    );
    const { opening, ending } = found;
    for (const item of opening) this.timesCalled[item]++;
    return [...this.chance.shuffled(opening.slice(0, -1)), ...opening.slice(-1), ...ending];
  }

  /** @param {Rules} rules */
  allowedLengths(rules) {
    const { pack } = this;
    if (typeof pack.length === "number") return { shortest: pack.length, longest: pack.length };
    const drawn = this.firstStage.randomLength(this.chance);
    if (pack.length === "natural") return { shortest: (drawn * 3) >> 2, longest: drawn };
    const shortest = isAuto(pack) && rules.fullLength ? enoughCalls(pack.items.length) : 0;
    return { shortest, longest: longLength(drawn) };
  }

  /**
   * @param {number[]} pastWinners
   * @param {boolean} mayRepeat
   * @param {boolean} strict
   * @param {number} rank
   */
  eligible(pastWinners, mayRepeat, strict, rank) {
    const { cards, thirdOf, prizesWon, parts } = this;
    const [{ games }, slack] = [this.pack, Number(mayRepeat)];
    const ranked = prizesWon.toSorted((a, b) => a - b);
    let mostPrizes = ranked[Math.min(this.prizes, cards.length) - 1] + slack;
    const winsByThird = range(0, parts).map(
      (part) => pastWinners.filter((c) => thirdOf[c] === part).length,
    );
    let thirdLimit = Math.max(games >> 1, Math.ceil(games / parts));
    if (strict && ranked[rank % cards.length] < mostPrizes - slack)
      mostPrizes = ranked[rank % cards.length];
    else if (strict) thirdLimit = Math.min(...winsByThird) + 1;
    const share = Math.floor(pastWinners.length / cards.length) + slack;
    const isEligible = (/** @type {number} */ card) =>
      winsByThird[thirdOf[card]] < thirdLimit &&
      prizesWon[card] <= mostPrizes &&
      pastWinners.filter((winner) => winner === card).length <= share;
    return setOf(cards.filter(isEligible));
  }

  /**
   * @param {Rules} rules
   * @param {{shortest: number, longest: number}} length
   * @param {boolean} strict
   */
  bestGame({ fewestCards, mayRepeat }, length, strict) {
    const { timesCalled } = this;
    const ranks = this.chance.shuffled(range(0, this.prizes));
    const eligible = this.pastWinners.map((stage) =>
      stage.map((pastWinners) =>
        this.eligible(pastWinners, mayRepeat, strict, Number(ranks.shift())),
      ),
    );
    const goal = {
      eligible,
      fewestCards,
      ...length,
      sharesWinners: this.cards.length < this.prizes,
    };
    const search = new BackwardSearch(this.stages, timesCalled, goal, this.chance);
    /** @type {FoundGame[]} */
    const games = [];
    while (games.length < GAMES_COMPARED) {
      const found = search.run(games.length || strict ? MOST_TRIES / 4 : MOST_TRIES);
      if (!found) break;
      games.push(found);
    }
    const total = timesCalled.reduce((sum, times) => sum + times);
    const costs = timesCalled.map((times) => (2 * times - 1) * timesCalled.length - 2 * total);
    const cost = (/** @type {FoundGame} */ game) =>
      game.opening.reduce((sum, item) => sum + costs[item], 0);
    return games.sort((a, b) => cost(a) - cost(b)).at(0);
  }
}
