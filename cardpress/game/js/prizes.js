// Twin of game/prizes.py.

import { PackRefusal, range } from "../../packs/js/model.js";
import { held } from "./patterns.js";
import { PrizePlanner } from "./prize-planner.js";
import { stageShapes } from "./stages.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Card } from "./patterns.js" */
/** @import { Order } from "./planning.js" */

/** @param {Pack} pack */
export const hasPrizeRules = ({ places, stages, length }) =>
  places > 1 || stages.length > 1 || typeof length === "number";

/**
 * @param {Pack} pack
 * @param {Card[]} cards
 * @param {(length: string | number) => Chance} chanceFor
 * @param {number[]} earlierWinners Only the caller passes these and the next, so Python has neither.
 * @param {boolean} forAnyClassSize Whether an order must suit cards 1 to k for every k.
 * @returns {Order[]}
 */
export function prizeOrders(pack, cards, chanceFor, earlierWinners = [], forAnyClassSize = true) {
  const [count, stages, asked] = [pack.items.length, stageShapes(pack), pack.length];
  const fewestItems = stages.map((shapes) =>
    Math.min(...shapes.map((s) => held(cards[0], s).length)),
  );
  const plannable =
    cards.length > 1 && fewestItems.includes(count) ? fewestItems.indexOf(count) : stages.length;

  /** @param {number[]} places @param {string | number} length */
  function start(places, length) {
    if (typeof length === "number" && (length < fewestItems[0] || length > count)) return null;
    const prizes = { stages: stages.slice(0, places.length), places, length, forAnyClassSize };
    const planner = new PrizePlanner(cards, count, prizes, chanceFor(length), earlierWinners);
    const calls = planner.nextGame();
    return calls && { planner, calls };
  }

  const most = pack.places;
  const ones = range(0, plannable).map(() => 1);
  const choices = [ones.map(() => most), [most, ...ones.slice(1)], ones, [most], [1]];
  for (const places of plannable
    ? new Map(choices.map((choice) => [`${choice}`, choice])).values()
    : []) {
    const started = start(places, asked);
    if (started) {
      const whole = places.length === stages.length && places.every((place) => place === most);
      return range(0, pack.games).map((game) => ({
        calls: (game && started.planner.nextGame()) || started.calls,
        tieReason: whole ? "" : "game-tie-later-prizes",
        passedOver: started.planner.passedOver.size,
      }));
    }
    if (typeof asked !== "number") continue;
    const works = (/** @type {number} */ length) => length !== asked && !!start(places, length);
    const lengths = lengthRange(works, asked, fewestItems[0], count);
    if (lengths) throw new PackRefusal("length", "game-length-impossible", lengths, "length");
  }
  const chance = chanceFor(asked);
  return range(0, pack.games).map(() => ({
    calls: chance.shuffled(range(0, count)),
    tieReason: plannable ? "game-tie-not-found" : "game-tie-needs-all",
    passedOver: 0,
  }));
}

/**
 * @param {(length: number) => boolean} works
 * @param {number} asked
 * @param {number} fewest
 * @param {number} count
 */
function lengthRange(works, asked, fewest, count) {
  const shortest = [fewest, fewest + 1].find(works);
  if (!shortest) return null;
  let longest = shortest;
  let tooLong = shortest < asked && asked <= count ? asked : count + 1;
  while (longest + 1 < tooLong) {
    const length = longest + Math.max((tooLong - longest) >> 4, 1);
    if (works(length)) longest = length;
    else tooLong = length;
  }
  return { asked, shortest, longest };
}
