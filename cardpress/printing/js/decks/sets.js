// A set is what one table plays with. Each set, like each loop, has a letter and a color of its own.

import TYPES from "../../../game/js/game-types.js";
import DECLARED from "../../../packs/js/declared.js";
import { range } from "../../../packs/js/model.js";
import { hex, luminance, shade } from "../card/colors.js";
import { colorNamed } from "../card/recoloring.js";

/** @import { Deck } from "../../../game/js/decks.js" */
/** @import { Catalog } from "../../../messages/js/messages.js" */

/** The rules tell how many sets a class of this size needs, where they know no other. */
const USUAL_CLASS = 28;
/** The most luminance of a color that white letters can be read on. */
const LIGHTEST = 0.2;

/**
 * A to Z, and then numbers.
 * @param {number} number A set's or a loop's, from 1.
 */
export const letterOf = (number) => (number <= 26 ? String.fromCharCode(64 + number) : `${number}`);

/**
 * Gives an element the color of a set or a loop in place of the theme's. Ink saver has no colors.
 * @param {HTMLElement} node
 * @param {number} number
 * @param {string} ink
 */
export function inColorOf(node, number, ink) {
  if (ink === "saver") return node;
  const color = colorNamed(DECLARED.roundColors[(number - 1) % DECLARED.roundColors.length]);
  node.style.setProperty("--accent", hex(color));
  node.style.setProperty("--tint", hex(shade(color, 0.85)));
  node.style.setProperty("--on-accent", luminance(color) > LIGHTEST ? "#000" : "#fff");
  return node;
}

/**
 * How many different sets were dealt.
 * @param {Deck} deck
 * @returns {number}
 */
export const dealtSets = ({ cards }) => cards[cards.length - 1].set ?? 1;

/**
 * @param {Deck} deck
 * @param {number} players
 */
function tablesFor({ name }, players) {
  const { playersPerSet } = TYPES.games[name];
  return playersPerSet && Math.ceil(players / playersPerSet);
}

/**
 * The sets to print, each as indexes into the deck's cards. Those that were dealt come first, and
 * then again in turn until every table has one.
 * @param {Deck} deck
 * @param {number} players 0 if that is not known.
 */
export function setsToPrint(deck, players) {
  const dealt = range(1, dealtSets(deck) + 1).map((number) =>
    [...deck.cards.keys()].filter((at) => (deck.cards[at].set ?? 1) === number),
  );
  const count = Math.max(dealt.length, tablesFor(deck, players));
  return range(0, count).map((at) => dealt[at % dealt.length]);
}

/**
 * What the rules say of the sets: how many there are, and how many a class needs.
 * @param {Catalog} words
 * @param {Deck} deck
 * @param {number} players
 */
export function aboutSets(words, deck, players) {
  const { playersPerSet: each } = TYPES.games[deck.name];
  if (!each) return [];
  const sets = setsToPrint(deck, players).length;
  const needed = tablesFor(deck, players || USUAL_CLASS);
  return [
    words.text("deck-sets-needed", { players: players || USUAL_CLASS, needed, each }),
    words.text("deck-sets-printed", { sets, last: letterOf(sets) }),
    ...(!players && needed > sets ? [words.text("deck-sets-more")] : []),
  ];
}
