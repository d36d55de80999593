// Who holds each prize of a game, and giving one or taking it back. Nothing here touches the page.

import { placesTaken } from "../../../game/js/claims.js";

/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Win A card that was given a prize.
 * @property {number} stage
 * @property {number} card
 * @property {number} call The one that completed its pattern.
 * @property {number} [rank] Orders a stage's wins; equal ranks share a place. By default, its call.
 */

/** @param {Win} win */
const rankOf = ({ rank, call }) => rank ?? call;

/**
 * @param {Game} game
 * @param {number} stage
 */
const winsOf = (game, stage) => game.claims.filter((win) => win.stage === stage);

/**
 * A stage's places, among the cards that were given one. Nobody may be holding the others.
 * @param {Game} game
 */
export function placesClaimed(game, stage = game.stage) {
  const wins = winsOf(game, stage);
  const cards = wins.map(({ card }) => card);
  return placesTaken(wins.map(rankOf), game.places, cards);
}

/**
 * The wins that hold a place, first place first. One that lost its place to another card stays in
 * the game, and has it again if the other's is taken back.
 * @param {Game} game
 */
export const holders = (game, stage = game.stage) =>
  placesClaimed(game, stage).flatMap(({ cards }) =>
    winsOf(game, stage).filter(({ card }) => cards.includes(card)),
  );

/** @param {Game} game */
export const isStageWon = (game, stage = game.stage) => holders(game, stage).length >= game.places;

/**
 * @param {Game} game
 * @param {Win} win
 * @returns {Game}
 */
export const withoutWin = (game, { stage, card }) => ({
  ...game,
  claims: game.claims.filter((other) => other.stage !== stage || other.card !== card),
});

/**
 * Gives a card the next free place, or another card's place. A later stage becomes the current one.
 * @param {Game} game
 * @param {Win} win
 * @param {{sharing?: Win, ahead?: Win}} where Beside one holder, or ahead of one.
 * @returns {Game}
 */
export function withWin(game, win, { sharing, ahead } = {}) {
  const holder = sharing ?? ahead;
  const rank = holder ? rankOf(holder) : Math.max(0, ...winsOf(game, win.stage).map(rankOf)) + 1;
  const others = withoutWin(game, win).claims.map((other) =>
    ahead && other.stage === win.stage && rankOf(other) >= rank
      ? { ...other, rank: rankOf(other) + 1 }
      : other,
  );
  return { ...game, claims: [...others, { ...win, rank }], stage: Math.max(game.stage, win.stage) };
}

/**
 * The stage that a card is checked for. A host may forget "Next prize", so a prize that is won
 * gives way to the next if the card has completed that one since.
 * @param {Game} game
 * @param {number[]} calls For each stage, the call that completed the card; 0 if none has.
 */
export function stageToCheck(game, calls) {
  let { stage } = game;
  const isPast = () => holders(game, stage).every(({ call }) => call < calls[stage + 1]);
  while (isStageWon(game, stage) && isPast()) stage++;
  return stage;
}
