// A site's pack as it is today and as it was: naming an edition in a link, and finding one.

import { fingerprint } from "../../../game/js/batch.js";
import { batchCode } from "../../../game/js/chance.js";
import { readKitKey } from "../../../game/js/kit-key.js";
import { roundsOf } from "../../../game/js/rounds.js";
import { Refusal, unlessRefused } from "../../../basics/js/refusal.js";
import { isRandomDraw, keyOf } from "../../../packs/js/model.js";
import { codeOfSet, findCardSet, settingsOfSet } from "./card-sets.js";
import { fetchPack } from "./library.js";

/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { CardSet } from "./card-sets.js" */

const CARDS_LETTERS = 5;
const RULES_LETTERS = 3;

/**
 * Today's version first, then the earlier ones from the newest.
 * @param {string} id
 */
export async function fetchVersions(id) {
  const today = await fetchPack(id);
  return [today, ...(today.earlier ?? [])];
}

/**
 * What a link calls a version: letters for its bingo cards, then letters for its rules.
 * @param {Pack} pack
 */
export function editionName(pack) {
  const rounds = roundsOf(pack).map((round) => round.pack);
  const cards = rounds.map((one) => fingerprint(one, "", false)).join("\n");
  const rules = rounds.map((one) => [
    [one.pattern, ...one.stages].map(({ name, shapes }) => [name, shapes]),
    one.places,
    one.length,
    isRandomDraw(one),
  ]);
  return batchCode(cards) + batchCode(JSON.stringify(rules)).slice(0, RULES_LETTERS);
}

/**
 * The version with this name, or else one with the same cards.
 * @param {Pack[]} packs
 * @param {string} name
 */
export function namedEdition(packs, name) {
  const sameCards = packs.filter((one) =>
    editionName(one).startsWith(name.slice(0, CARDS_LETTERS)),
  );
  if (!sameCards.length) throw new Refusal("edition-unknown");
  return sameCards.find((one) => editionName(one) === name) ?? sameCards[0];
}

/**
 * Each version that has the cards with this seed and code, as they were typed.
 * @param {Pack[]} packs
 * @param {string} seed
 * @param {string} code
 * @param {string[]} knownSeeds
 */
export const editionsWithCode = (packs, seed, code, knownSeeds) =>
  packs.flatMap((pack) => {
    const assumed = { seed, round: 1, everyoneWins: null };
    const set = unlessRefused(() => findCardSet(pack, assumed, code, knownSeeds));
    return set ? [{ pack, set }] : [];
  });

/**
 * One version's items as indexes in another, with -1 for each that it lacks.
 * @param {Pack} pack
 * @param {Pack} from
 * @param {number[]} indexes
 */
export function itemsIn(pack, from, indexes) {
  if (pack === from) return indexes;
  const keys = pack.items.map(keyOf);
  return indexes.map((index) => keys.indexOf(keyOf(from.items[index])));
}

/**
 * Whether a host kit's key is for this version's cards and rules.
 * @param {Pack} pack
 * @param {string} seed
 * @param {string} key
 */
export const isKitOf = (pack, seed, key) =>
  Boolean(readKitKey(key, pack, codeOfSet(pack, { seed, round: 1, everyoneWins: null })));

/**
 * Opens this page again for another version's cards. Returns what to say until it has loaded.
 * @param {Pack} pack
 * @param {CardSet} set
 * @param {Record<string, string>} typed Link settings for what the visitor has entered so far.
 */
export function openEdition(pack, set, typed) {
  const settings = { edition: editionName(pack), ...settingsOfSet(set), ...typed };
  location.hash = `${new URLSearchParams(Object.entries(settings).filter(([, value]) => value))}`;
  return new Refusal("edition-opening");
}
