// Twin of game/dealers.py.

import { GridDealer } from "./dealing.js";
import { EveryoneWinsDealer } from "./everyone-wins.js";
import { countItemSets, countLayouts } from "./ledger.js";
import { TicketDealer } from "./tickets.js";

/** @import { Pack } from "../../packs/js/model.js" */
/**
 * @typedef {object} Dealer
 * @property {typeof GridDealer | typeof TicketDealer} Cards
 * @property {(pack: Pack) => bigint[]} [count] Left out where there are more than anyone can ask for.
 * @property {typeof EveryoneWinsDealer} [EveryoneWins]
 */

/** @type {Record<string, Dealer>} */
const DEALERS = {
  grid: {
    Cards: GridDealer,
    count: (pack) => [countLayouts(pack), countItemSets(pack)],
    EveryoneWins: EveryoneWinsDealer,
  },
  strips: { Cards: TicketDealer },
};

/** @param {Pack} pack */
export const dealerFor = (pack) => DEALERS[pack.traits.dealer];
