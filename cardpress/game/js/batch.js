// Twin of game/batch.py.

import { forEveryoneWins } from "../../packs/js/draft/auto-pattern.js";
import { PackRefusal, keyOf, range } from "../../packs/js/model.js";
import { Chance } from "./chance.js";
import { dealerFor } from "./dealers.js";
import { codeOfEdition, fingerprintOf } from "./edition.js";
import { shapes } from "./patterns.js";
import { picked } from "./pick.js";
import { roundsOf } from "./rounds.js";
import { stageShapes } from "./stages.js";

/** @import { Pack } from "../../packs/js/model.js" */

/**
 * @typedef {object} Batch
 * @property {Pack} pack
 * @property {string} seed
 * @property {string} code
 * @property {import("./patterns.js").Card[]} cards
 * @property {number[]} everyoneWinsCalls
 */

/** @param {Pack} pack */
export function bingoEdition(pack, everyoneWins = false) {
  const header = pack.headerWas ?? pack.header;
  const columns = pack.byColumn ? `columns ${header.join(" ")}` : "anywhere";
  const winning = everyoneWins ? shapes(forEveryoneWins(pack)).join(";") : "";
  const grid = `${pack.rows}x${pack.columns}${pack.free === null ? "" : " free"}`;
  const setup = [grid, pack.kind, pack.variant, pack.series, columns, winning];
  if (pack.pick) setup.push(`pick ${pack.pick}`);
  return { setup, keys: pack.items.map(keyOf) };
}

/**
 * @param {Pack} pack
 * @param {string} seed Empty for what stands for the pack under every seed.
 * @param {boolean} everyoneWins
 */
export const fingerprint = (pack, seed, everyoneWins) =>
  fingerprintOf(bingoEdition(seed ? picked(pack, seed) : pack, everyoneWins), seed);

/** @param {Pack} pack @param {string} seed @returns {Batch} */
export function deal(pack, seed, everyoneWins = false) {
  pack = picked(pack, seed);
  if (everyoneWins) pack = forEveryoneWins(pack);
  for (const round of roundsOf(pack)) stageShapes(round.pack);
  const { Cards, count, EveryoneWins } = dealerFor(pack);
  const layouts = Number(count?.(pack)[0] ?? Infinity);
  if (pack.cards > layouts) {
    throw new PackRefusal("cards", "game-too-few-layouts", { layouts }, "too-few-items");
  }
  if (everyoneWins && !(EveryoneWins && pack.caller)) {
    throw new PackRefusal(pack.kind, "game-everyone-wins-impossible");
  }
  const edition = bingoEdition(pack, everyoneWins);
  const chance = new Chance(fingerprintOf(edition, seed));
  const together = everyoneWins && EveryoneWins ? new EveryoneWins(pack, chance) : null;
  const dealer = together ?? new Cards(pack, chance);
  const cards = range(0, pack.cards).map(() => dealer.nextCard());
  const code = codeOfEdition(edition, seed);
  return { pack, seed, code, cards, everyoneWinsCalls: together?.calls ?? [] };
}
