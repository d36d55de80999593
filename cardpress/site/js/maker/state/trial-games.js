// Tries the games out before anything is printed, to find ties, favored cards and impossible rules.

import { deal, fingerprint } from "../../../../game/js/batch.js";
import { plan, whyGamesCanTie } from "../../../../game/js/planning.js";
import { roundsOf } from "../../../../game/js/rounds.js";
import { stageShapes } from "../../../../game/js/stages.js";
import { FEW_CARDS, lopsided } from "../../../../game/js/winners.js";
import { t } from "../../../../messages/js/messages.js";
import { Refusal } from "../../../../basics/js/refusal.js";
import { isRandomDraw } from "../../../../packs/js/model.js";

/** @import { Game } from "../../../../game/js/planning.js" */
/** @import { Round } from "../../../../game/js/rounds.js" */
/** @import { Pack } from "../../../../packs/js/model.js" */

// Ties show among this many cards, and more cards or games would hold up typing.
export const TRIAL_CARDS = 200;
const TRIAL_GAMES = 20;
/** That so few players can tie is left for the kit to say. */
const SMALL_GROUP = 8;

/** @param {Game[]} games */
function whyLopsided(games) {
  const found = lopsided(games);
  return found ? t(found.code, found.facts) : "";
}

/** @param {Pack} pack @param {Game[]} games All of them, for all the cards. */
export function gameWarnings(pack, games) {
  const doubtful = games.filter(
    (one) => one.tieReason !== FEW_CARDS || one.fewestCards > SMALL_GROUP,
  );
  return [whyGamesCanTie(pack, doubtful), whyLopsided(games)].filter(Boolean);
}

/** @param {Pack} pack Without rounds. @param {string} seed */
function tryOut(pack, seed) {
  if (pack.cards <= TRIAL_CARDS && pack.games <= TRIAL_GAMES) {
    return gameWarnings(pack, plan(deal(pack, seed)));
  }
  // Which lengths are possible depends on all the cards.
  const cards = typeof pack.length === "number" ? pack.cards : Math.min(pack.cards, TRIAL_CARDS);
  const games = plan(deal({ ...pack, cards, games: Math.min(pack.games, 1) }, seed));
  return [whyGamesCanTie(pack, games)].filter(Boolean);
}

/**
 * Runs `action` for each round. What it says or throws names the round, if the pack has rounds.
 * @param {Pack} pack
 * @param {(round: Round) => string[]} action
 */
function inEachRound(pack, action) {
  return roundsOf(pack).flatMap((round) => {
    const { number } = round;
    const named = (/** @type {string} */ message) =>
      pack.rounds.length ? t("rules-in-round", { number, message }) : message;
    try {
      return action(round).map(named);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw Object.assign(error, { message: named(error.message), round: number - 1 });
    }
  });
}

/** Throws where a pattern does not suit the grid, or stages are out of order. @param {Pack} pack */
export function checkPatterns(pack) {
  inEachRound(pack, (round) => {
    stageShapes(round.pack);
    return [];
  });
}

/**
 * What the last trial found, so that typing a title plans nothing again.
 * @type {Map<string, string[]>}
 */
let lastTrial = new Map();

/**
 * The warnings for a pack's games. Throws as `plan` does.
 * @param {Pack} whole
 * @param {string} seed
 */
export function tryGames(whole, seed) {
  const trial = new Map();
  const warnings = inEachRound(whole, ({ pack }) => {
    if (isRandomDraw(pack)) return [];
    const { cards, games, caller, pattern, autoPattern, stages, places, length } = pack;
    const rules = [cards, games, caller, pattern, autoPattern, stages, places, length];
    const key = JSON.stringify([fingerprint(pack, seed, false), rules]);
    trial.set(key, lastTrial.get(key) ?? tryOut(pack, seed));
    return trial.get(key);
  });
  lastTrial = trial;
  return warnings;
}
