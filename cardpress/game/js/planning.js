// Twin of game/planning.py.

import { PAGE_WORDS } from "../../messages/js/messages.js";
import { isAuto } from "../../packs/js/draft/auto-pattern.js";
import { isRandomDraw, range } from "../../packs/js/model.js";
import { bit, hasSeveral } from "./card-sets.js";
import { Chance, SecureChance } from "./chance.js";
import { evenCalls, oneEvenGame } from "./even-games.js";
import { held, patternName, shapes } from "./patterns.js";
import { MarkedCards, longLength, winningCalls } from "./marking.js";
import { hasPrizeRules, prizeOrders } from "./prizes.js";
import { stagePacks } from "./stages.js";
import { FEW_CARDS, fewestUntied, isUneven } from "./winners.js";

/** @import { Batch } from "./batch.js" */
/** @import { Card, Shape } from "./patterns.js" */
/**
 * @typedef {object} Order
 * @property {number[]} calls
 * @property {number} passedOver
 * @property {string} tieReason Empty for a planned game; otherwise the id of a message.
 */
/** @typedef {{pattern: string, wins: number[]}} Stage */
/** @typedef {Order & Stage & {stages: Stage[], places: number, fewestCards: number}} Game */

export const MOST_PLANNED = 10000;
const TRIES = 24;
const OPENINGS_COMPARED = 6;
const MOST_CHECKS = 4000;

/**
 * Why these games can tie, in a catalog's words; or nothing.
 * @param {Batch["pack"]} pack
 * @param {Game[]} games
 */
export function whyGamesCanTie(pack, games, words = PAGE_WORDS) {
  const reason = games.find((game) => game.tieReason)?.tieReason;
  const fewest = Math.max(...games.map((game) => game.fewestCards));
  return reason ? words.text(reason, { items: pack.items.length, most: MOST_PLANNED, fewest }) : "";
}

/**
 * Throws a PackRefusal where the cards cannot give the length.
 * @param {Batch} batch
 * @returns {Game[]}
 */
export function plan(batch) {
  const { pack, cards, everyoneWinsCalls: calls } = batch;
  if (!pack.caller || !pack.games || (isRandomDraw(pack) && !calls.length)) return [];
  if (calls.length) return [gameOf({ ...pack, stages: [], places: 1 }, cards, untied(calls))];
  if (pack.stages.length > 1 && pack.places > 1) {
    const games = usualGames(batch);
    return (isUneven(games) && evenGames(batch)) || games;
  }
  return ((isAuto(pack) || pack.stages.length > 1) && evenGames(batch)) || usualGames(batch);
}

/**
 * One new game for exactly these cards, whatever the pack's `draw`. No two runs are alike.
 * Its `wins` are in the order of `inPlay`. Throws as `plan` does.
 * @param {Batch["pack"]} pack With the pattern or stages, places and length to play.
 * @param {Map<number, Card>} inPlay Cards by their numbers.
 * @param {number[]} earlierWinners A card's number for each prize so far. Other cards come first.
 */
export function freshPlan(pack, inPlay, earlierWinners = [], chance = new SecureChance()) {
  const [numbers, cards] = [[...inPlay.keys()], [...inPlay.values()]];
  const earlier = earlierWinners.map((number) => numbers.indexOf(number));
  const one = { ...pack, games: 1 };
  const calls = isAuto(pack) && oneEvenGame(one, cards, chance, earlier);
  const order = calls ? untied(calls) : prizeOrders(one, cards, () => chance, earlier, false)[0];
  return gameOf(pack, cards, order);
}

/** @param {number[]} calls */
const untied = (calls) => ({ calls, tieReason: "", passedOver: 0 });

/** @param {Batch["pack"]} pack @param {Card[]} cards @param {Order} order @returns {Game} */
function gameOf(pack, cards, order) {
  const stages = stagePacks(pack).map((stage) => ({
    pattern: patternName(stage),
    wins: winningCalls(cards, shapes(stage), order.calls),
  }));
  const staged = pack.stages.length ? stages : [];
  return { ...stages[0], ...order, stages: staged, places: pack.places, fewestCards: 1 };
}

/**
 * The random source of a batch's games.
 * @param {Pick<Batch, "code" | "seed">} batch
 * @param {string | number} length
 */
export const gamesChance = ({ code, seed }, length) =>
  new Chance(`games\n${code}\n${seed}\n${length}`);

/** @param {Batch} batch */
const evenGames = ({ pack, cards, ...batch }) =>
  evenCalls(pack, cards, gamesChance(batch, "even"))?.map((calls) => {
    const game = gameOf(pack, cards, untied(calls));
    const fewestCards = fewestUntied(game);
    return fewestCards > 1 ? { ...game, tieReason: FEW_CARDS, fewestCards } : game;
  });

/**
 * Also every planned list of the kits that have a version 2 key.
 * @param {Batch} batch
 */
export function usualGames(batch) {
  const { pack, cards } = batch;
  const chanceFor = (/** @type {string | number} */ length) => gamesChance(batch, length);
  if (hasPrizeRules(pack)) {
    return prizeOrders(pack, cards, chanceFor).map((order) => gameOf(pack, cards, order));
  }
  const long = pack.length === "long";
  const planner = new Planner(cards, shapes(pack), pack.items.length, long, chanceFor(pack.length));
  return range(0, pack.games).map(() =>
    gameOf(pack, cards, { ...planner.nextGame(), passedOver: planner.passedOver }),
  );
}

class Planner {
  /**
   * @param {Card[]} cards At most MOST_PLANNED.
   * @param {Shape[]} winning
   * @param {number} items
   * @param {boolean} long
   * @param {Chance} chance
   */
  constructor(cards, winning, items, long, chance) {
    this.cards = cards;
    this.shapes = winning;
    this.items = range(0, items);
    this.long = long;
    this.chance = chance;
    this.timesCalled = this.items.map(() => 0);
    /** @type {number[]} */
    this.yetToWin = [];
    this.checks = 0;
    this.gamesPlanned = 0;
    this.passedOver = 0;
    this.marked = new MarkedCards(cards, winning, items);
    const needsAll = winning.every((shape) => held(cards[0], shape).length === items);
    this.whyUnplannable = cards.length > 1 && needsAll ? "game-tie-needs-all" : "";
  }

  nextGame() {
    const calls = this.whyUnplannable ? null : this.search();
    if (calls) {
      this.gamesPlanned++;
      return { calls, tieReason: "" };
    }
    const tieReason = this.whyUnplannable || "game-tie-not-found";
    if (!this.gamesPlanned) this.whyUnplannable = tieReason;
    return { calls: this.chance.shuffled(this.items), tieReason };
  }

  search() {
    this.checks = 0;
    while (this.checks < (MOST_CHECKS + 30 * this.items.length) * (this.gamesPlanned ? 1 : 3)) {
      if (!this.yetToWin.length) this.yetToWin = this.chance.shuffled(range(0, this.cards.length));
      const winner = Number(this.yetToWin.pop());
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const opening = range(0, this.long && attempt < 2 ? OPENINGS_COMPARED : 1)
          .map(() => this.opening(winner, attempt))
          .reduce((longest, other) => (other.length > longest.length ? other : longest));
        if (!opening.length) break;
        const ending = this.ending(opening, winner);
        if (ending) {
          for (const item of opening) this.timesCalled[item]++;
          return [...opening, ...ending];
        }
      }
      this.passedOver++;
    }
    return null;
  }

  /** @param {bigint[]} marks */
  winners(marks, among = -1n) {
    this.checks++;
    return this.marked.winners(marks, among);
  }

  /** @param {number} winner @param {number} attempt */
  opening(winner, attempt) {
    const { marked, chance, timesCalled } = this;
    const alone = bit(winner);
    const itemsByShape = chance
      .shuffled(this.shapes)
      .map((shape) => held(this.cards[winner], shape));
    const fewestTimesCalled = (/** @type {number[]} */ items) =>
      Math.min(...items.map((i) => timesCalled[i]));
    if (attempt === 0) itemsByShape.sort((a, b) => fewestTimesCalled(a) - fewestTimesCalled(b));
    for (const needed of itemsByShape) {
      const [last, ...calls] = chance.shuffled(needed);
      let before = marked.after(marked.start, calls);
      if (this.winners(before) || this.winners(marked.after(before, [last])) !== alone) continue;

      let length = marked.randomLength(chance);
      if (this.long) length = longLength(length);
      const extraItems = chance.shuffled(this.items.filter((item) => !needed.includes(item)));
      if (attempt < TRIES / 4) extraItems.sort((a, b) => timesCalled[a] - timesCalled[b]);
      for (const item of extraItems) {
        if (calls.length + 1 >= length) break;
        const marks = marked.after(before, [item]);
        if (this.winners(marked.after(marks, [last])) === alone && !this.winners(marks, alone)) {
          before = marks;
          calls.push(item);
        }
      }
      const keep = Math.max(needed.length - 1, calls.length - Math.max(attempt - TRIES / 2, 0));
      return [...chance.shuffled(calls.slice(0, keep)), last];
    }
    return [];
  }

  /** @param {number[]} opening @param {number} winner */
  ending(opening, winner) {
    let marks = this.marked.after(this.marked.start, opening);
    const called = new Set(opening);
    const rest = this.chance.shuffled(this.items.filter((item) => !called.has(item)));
    const calls = [];
    let lowerCards = bit(winner) - 1n;
    while (lowerCards) {
      let won = 0n;
      const at = rest.findIndex((item) => {
        won = this.winners(this.marked.after(marks, [item]), lowerCards);
        return !hasSeveral(won);
      });
      if (at < 0) return null;
      marks = this.marked.after(marks, [rest[at]]);
      calls.push(...rest.splice(at, 1));
      if (won) lowerCards = won - 1n;
    }
    return [...calls, ...rest];
  }
}
