// Twin of game/winners.py.

import { range } from "../../packs/js/model.js";
import { FEWEST_FOR_THIRDS } from "./card-sets.js";

/** @import { Game } from "./planning.js" */

export const FEW_CARDS = "game-tie-few-cards";

/**
 * Has it one first winner, with all its cards in play?
 * @param {{tieReason: string}} game
 */
export const isPlanned = ({ tieReason }) =>
  ["", "game-tie-later-prizes", FEW_CARDS].includes(tieReason);

/**
 * For each stage, the call on which each card wins it.
 * @param {Game} game
 */
export const stageWins = ({ stages, wins }) =>
  stages.length ? stages.map((stage) => stage.wins) : [wins];

/** @param {Game} game */
export function fewestUntied(game) {
  let fewest = 1;
  for (const wins of stageWins(game)) {
    /** @type {number[]} */
    let best = [];
    wins.forEach((call, card) => {
      best = [...best, call].sort((a, b) => a - b).slice(0, game.places + 1);
      if (new Set(best).size < best.length) fewest = Math.max(fewest, card + 2);
    });
  }
  return fewest;
}

/** @param {unknown[]} values */
function mostOfOne(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Math.max(...counts.values());
}

/** @param {Game[]} games */
export function isUneven(games) {
  const [cards, { places }] = [games[0].wins.length, games[0]];
  const ranked = (/** @type {number[]} */ wins) =>
    range(0, cards).sort((a, b) => wins[a] - wins[b]);
  const winners = games.map((game) =>
    stageWins(game).flatMap((wins) => ranked(wins).slice(0, places)),
  );
  const byThird = winners.flatMap((won) =>
    won.map((card, prize) => `${prize} ${Math.floor((card * 3) / cards)}`),
  );
  return (
    games.some((game) => game.tieReason) ||
    mostOfOne(winners.flat()) > Math.ceil(byThird.length / cards) ||
    mostOfOne(byThird) > Math.max(games.length >> 1, Math.ceil(games.length / 3))
  );
}

/** The index of the card that wins first, or -1 if several do. @param {Game} game */
function firstWinner({ wins }) {
  const first = wins.reduce((earliest, call) => Math.min(earliest, call));
  return wins.indexOf(first) === wins.lastIndexOf(first) ? wins.indexOf(first) : -1;
}

/**
 * How planned games favor some cards, if they do: show it with `t(code, facts)`.
 * @param {Game[]} games
 * @returns {{code: string, facts: import("../../messages/js/messages.js").Facts} | null}
 */
export function lopsided(games) {
  const planned = games.filter((game) => firstWinner(game) >= 0 && isPlanned(game));
  if (!planned.length) return null;
  const [cards, count, winners] = [
    planned[0].wins.length,
    planned.length,
    planned.map(firstWinner),
  ];
  const counts = winners.map((card) => winners.filter((won) => won === card).length);
  const [wins, share] = [Math.max(...counts), Math.ceil(count / cards)];
  if (wins >= share + Math.min(share, 2)) {
    const card = `${winners[counts.indexOf(wins)] + 1}`;
    return { code: "game-lopsided-card", facts: { card, wins, games: count } };
  }
  const [low, middle, high] = [0, 1, 2].map(
    (third) => winners.filter((won) => Math.floor((won * 3) / cards) === third).length,
  );
  const gap = low - high;
  if (
    cards >= FEWEST_FOR_THIRDS &&
    3 * planned[count - 1].passedOver >= count &&
    gap >= Math.max(3, count >> 2)
  ) {
    return { code: "game-lopsided-thirds", facts: { low, middle, high, games: count } };
  }
  return null;
}
