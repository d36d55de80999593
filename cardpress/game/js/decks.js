// Twin of game/decks.py.

import { Refusal } from "../../basics/js/refusal.js";
import { keyOf, range } from "../../packs/js/model.js";
import { Chance } from "./chance.js";
import { appearance, hasPicture, questionAndAnswer } from "./deck-items.js";
import RULES from "./deck-rules.js";
import { codeOfEdition, fingerprintOf } from "./edition.js";

/** @import { Item, Pack } from "../../packs/js/model.js" */

/**
 * @typedef {object} Deck
 * @property {string} name
 * @property {string} seed
 * @property {string} code
 * @property {string} ask
 * @property {any[]} cards Their fields differ by deck, as in docs/reference/formats.md.
 * @property {number[]} leftOut
 */

/**
 * @param {Pack} pack
 * @param {string} name
 * @param {number | null} cards
 */
export function deckEdition(pack, name, cards = null, ask = "") {
  const usable = usableItems(pack, name, ask);
  const count = itemCount(pack, name, usable.length, cards);
  const setup = [name, `${count}`, pack.kind, pack.variant, pack.series];
  return { setup, keys: usable.map((index) => keyOf(pack.items[index])) };
}

/**
 * @param {Pack} pack
 * @param {string} name
 * @param {string} seed
 * @param {number | null} cards
 * @returns {Deck}
 */
export function dealDeck(pack, name, seed, cards = null, ask = "") {
  const usable = usableItems(pack, name, ask);
  const count = itemCount(pack, name, usable.length, cards);
  const edition = deckEdition(pack, name, cards, ask);
  const chance = new Chance(fingerprintOf(edition, seed));
  const chosen = chance.sample(usable, count);
  const dealt =
    count > usable.length ? loops(chosen, count, chance) : DEALERS[name](chosen, chance);
  const used = new Set(chosen);
  return {
    name,
    seed,
    code: codeOfEdition(edition, seed),
    ask,
    cards: dealt.map((card, index) => ({ number: index + 1, ...card })),
    leftOut: range(0, pack.items.length).filter((index) => !used.has(index)),
  };
}

/** @param {Pack} pack @param {string} name @param {string} ask */
function usableItems(pack, name, ask) {
  const indexes = range(0, pack.items.length);
  if (name === "flashcards") return indexes;
  if (name === "match") {
    const shown = pack.items.map((item) => matchAppearance(pack, item));
    return indexes.filter((index) => shown[index] && shown.indexOf(shown[index]) === index);
  }
  const forms = indexes.map((at) => questionAndAnswer(pack, at, ask, RULES.decks[name].usualAsk));
  if (forms.flat().every((form) => form === "text")) {
    if (!pack.traits.typed) throw new Refusal("deck-plain-numbers");
    if (name === "loop" && !pack.caller) throw new Refusal("deck-no-answers");
  }
  const questions = new Set();
  const answers = name === "pairs" ? questions : new Set();
  return indexes.filter((index) => {
    const [question, answer] = forms[index].map((form) => appearance(pack.items[index], form));
    if (questions.has(question) || answers.has(answer)) return false;
    questions.add(question);
    answers.add(answer);
    return true;
  });
}

/** @param {Pack} pack @param {Item} item */
function matchAppearance(pack, item) {
  if (hasPicture(pack, item)) return appearance(item, "picture");
  const text = appearance({ ...item, note: "" }, "text");
  return [...text].length <= RULES.longestMatchText ? text : "";
}

/** @param {Pack} pack @param {string} name @param {number} usable @param {number | null} cards */
function itemCount(pack, name, usable, cards) {
  const [each, { fewest }] = [name === "pairs" ? 2 : 1, RULES.decks[name]];
  if (cards !== null && cards < fewest) throw new Refusal("deck-too-few-cards", { fewest });
  const needed = fewest / each;
  if (usable < needed) {
    const facts = { needed, usable, longest: RULES.longestMatchText };
    throw new Refusal(name === "match" ? "deck-too-few-short" : "deck-too-few-items", facts);
  }
  if (name === "loop" && cards && cards > usable) {
    const most = Math.max(usable, RULES.mostPlayers);
    if (cards > most) throw new Refusal("deck-too-many-players", { most });
    return Math.max(cards, fewest * Math.ceil(cards / usable));
  }
  const usual = name === "loop" ? Math.max(pack.cards, fewest) : usable;
  const most = Math.min(usable, cards ? Math.floor(cards / each) : usual);
  const planes = Object.keys(RULES.planes).map(Number);
  return name === "match" ? Math.max(...planes.filter((size) => size <= most)) : most;
}

/** @param {number[]} numbers */
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

/**
 * @param {number[]} items
 * @param {number} count
 * @param {Chance} chance
 */
function loops(items, count, chance) {
  const loopCount = Math.ceil(count / items.length);
  /** @type {object[]} */
  const cards = [];
  for (const number of range(0, loopCount)) {
    const size = Math.floor(count / loopCount) + Number(number < count % loopCount);
    const taken = range(0, size).map((at) => items[(cards.length + at) % items.length]);
    const dealt = DEALERS.loop(chance.shuffled(taken), chance);
    cards.push(...dealt.map((card) => ({ loop: number + 1, ...card })));
  }
  return cards;
}

/** @type {Record<string, (items: number[], chance: Chance) => object[]>} */
const DEALERS = {
  flashcards: (items) => sorted(items).map((item) => ({ item })),

  pairs(items) {
    const sets = Math.ceil(items.length / RULES.mostPairsInASet);
    return range(0, sets).flatMap((number) =>
      sorted(items.filter((_, at) => at % sets === number)).flatMap((item) =>
        ["question", "answer"].map((shows) => ({ set: number + 1, item, shows })),
      ),
    );
  },

  loop(chain, chance) {
    const count = chain.length;
    for (;;) {
      const order = [0, ...chance.shuffled(range(1, count))];
      if (count < 5 || range(1, count).every((at) => order[at] !== order[at - 1] + 1)) {
        return order.map((at) => ({ has: chain[at], asks: chain[(at + 1) % count] }));
      }
    }
  },

  match(items, chance) {
    const count = items.length;
    return chance.shuffled(range(0, count)).map((start) => ({
      items: chance.shuffled(RULES.planes[count].map((step) => items[(start + step) % count])),
    }));
  },
};
