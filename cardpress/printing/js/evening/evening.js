// Everything printed for a pack with rounds. The command line and the site's pages both use this.

import { deal } from "../../../game/js/batch.js";
import { plan } from "../../../game/js/planning.js";
import { roundsOf } from "../../../game/js/rounds.js";
import { range } from "../../../packs/js/model.js";
import { books } from "./books.js";
import { eveningKit } from "./kit.js";
import { LoadedTheme } from "../card/loaded-theme.js";
import { program } from "./program.js";

/** @import { Kit } from "../kit/kit.js" */
/** @import { Printable } from "../printable.js" */
/** @typedef {import("../../../game/js/rounds.js").Round & {kit: Kit}} DealtRound */

/**
 * @typedef {object} EveningChoices
 * @property {import("../card/card.js").Layout} layout The cards' sheet. `bookMisfits` says if it will do.
 * @property {number[]} paper The upright page of the program and the kit.
 * @property {string} ink
 * @property {string} [collate] "round" for a stack of each round; otherwise a book for each player.
 * @property {number[] | null} [only] The numbers of the cards to print, if not all.
 * @property {boolean} [noKit] Leaves out the host kit, and so plans no games.
 * @property {Kit["caller"]} [caller] The address that opens the caller for these cards.
 * @property {Kit[]} [kits] Each round's cards and games, if they have been dealt already.
 */

/**
 * The books, the program and the host kit. Throws as `deal` and `plan` do.
 * @param {LoadedTheme} loaded The pack, its theme and the seed.
 * @param {EveningChoices} choices
 * @returns {Promise<Printable[]>}
 */
export async function eveningPrintables(loaded, choices) {
  const { pack, theme, seed } = loaded;
  const dealAndPlan = (/** @type {typeof pack} */ roundPack) => {
    const batch = deal(roundPack, seed);
    return { ...batch, caller: choices.caller, games: choices.noKit ? [] : plan(batch) };
  };
  const rounds = await Promise.all(
    roundsOf(pack).map(async (round, index) => ({
      ...round,
      kit: choices.kits?.[index] ?? dealAndPlan(round.pack),
      loaded: await LoadedTheme.load(round.pack, theme, seed, choices.ink),
    })),
  );
  const numbers = choices.only ?? range(1, rounds[0].kit.cards.length + 1);
  return [
    books(loaded, rounds, numbers, choices),
    program(loaded, rounds, choices.paper, choices.ink),
    ...(choices.noKit ? [] : [eveningKit(loaded, rounds, numbers, choices)]),
  ];
}
