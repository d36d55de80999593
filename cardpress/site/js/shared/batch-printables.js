// A batch's cards and host kit, or an evening's books, program and kit, as printables.

import { plan } from "../../../game/js/planning.js";
import { bingoCards } from "../../../printing/js/card/bingo.js";
import { eveningPrintables } from "../../../printing/js/evening/evening.js";
import { hostKit } from "../../../printing/js/kit/kit.js";
import { LAYOUTS } from "./library.js";

/**
 * @param {import("../../../printing/js/card/card.js").CardLayout} cardLayout
 * @param {ReturnType<typeof import("../../../game/js/batch.js").deal>} batch
 * @param {string} callerLink Opens the caller for this batch. Empty if there is none.
 */
export function cardsAndKit(cardLayout, batch, callerLink) {
  const { loaded, layout, ink } = cardLayout;
  const games = plan(batch);
  const kit = hostKit(
    loaded,
    { ...batch, games, caller: callerLink },
    LAYOUTS.papers[layout.paper],
    ink,
  );
  return { printables: [bingoCards(cardLayout, batch), kit], games };
}

/**
 * The books, the program and the host kit of a pack with rounds.
 * @param {import("../../../printing/js/card/card.js").CardLayout} cardLayout
 * @param {string} callerLink Empty if there is none.
 * @param {Partial<import("../../../printing/js/evening/evening.js").EveningChoices>} choices
 */
export function wholeEvening({ loaded, layout, ink }, callerLink, choices = {}) {
  const paper = LAYOUTS.papers[layout.paper];
  return eveningPrintables(loaded, { layout, paper, ink, caller: callerLink, ...choices });
}
