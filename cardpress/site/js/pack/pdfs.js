// The PDFs that a pack's page makes on the device: those that were not built ahead, and reshuffles.

import { deal } from "../../../game/js/batch.js";
import { kitKey } from "../../../game/js/kit-key.js";
import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import { bingoCards } from "../../../printing/js/card/bingo.js";
import { CardLayout } from "../../../printing/js/card/card.js";
import { element } from "../../../basics/js/dom.js";
import { cardsAndKit, wholeEvening } from "../shared/batch-printables.js";
import { fitProblem } from "../shared/fit-problem.js";
import { byId, tell } from "../shared/forms.js";
import { fetchPack, layoutFor, loadTheme } from "../shared/library.js";
import { PdfButton } from "../shared/pdf-button.js";

/** @import { Choices } from "./choices.js" */

/**
 * The batch in the chosen layout, or null once the page has said why not.
 * @param {Choices} choices
 * @param {boolean} party
 */
async function prepare({ id, seed, cards, paper, perPage, ink }, party, hostLanguage = "") {
  const pack = { ...(await fetchPack(id)).pack, cards, ...(hostLanguage && { hostLanguage }) };
  const layout = layoutFor(pack, paper, perPage);
  const cardLayout = new CardLayout(await loadTheme(pack, seed, ink), layout, ink);
  const why = fitProblem(cardLayout);
  tell(byId("pdf-problem"), why);
  if (why) return null;
  const batch = deal(pack, seed, party);
  const settings = new URLSearchParams({
    seed,
    code: batch.code,
    cards: `${cards}`,
    kit: kitKey(pack, batch.code),
  });
  if (party) settings.set("party", "1");
  const href = pack.caller ? new URL(`call.html#${settings}`, location.href).href : "";
  return { pack, cardLayout, batch, href };
}

/**
 * The cards, program or host kit.
 * @param {Choices} choices
 * @param {string} kind
 * @param {boolean} party
 */
async function onePart(choices, kind, party, hostLanguage = "") {
  const ready = await prepare(choices, party, hostLanguage);
  if (!ready) return null;
  const { pack, cardLayout, batch, href } = ready;
  let printable;
  if (pack.rounds.length)
    printable = (await wholeEvening(cardLayout, href))[["cards", "program", "host"].indexOf(kind)];
  else if (kind === "cards") printable = bingoCards(cardLayout, batch);
  else printable = cardsAndKit(cardLayout, batch, href).printables[1];
  const name = [
    choices.id,
    choices.eventSeed,
    party && "everyone-wins",
    kind === "cards" ? `${choices.perPage}up` : kind,
    hostLanguage,
    choices.paper,
    choices.ink === "saver" && "saver",
    !choices.usualBatch && choices.cards,
  ];
  return { name: name.filter(Boolean).join("-"), printables: [printable] };
}

/** Cards and host kit as one file, with their seed named. @param {Choices} choices */
async function shuffled(choices) {
  const { seed } = choices;
  const ready = await prepare(choices, false);
  if (!ready) return null;
  const { pack, cardLayout, batch, href } = ready;
  const link = href && Object.assign(element("a", "", t("page-shuffled-link")), { href });
  return {
    name: `${choices.id}-${seed}`,
    printables: pack.rounds.length
      ? await wholeEvening(cardLayout, href)
      : cardsAndKit(cardLayout, batch, href).printables,
    note: PAGE_WORDS.parts("page-shuffled", { seed: element("code", "", seed), link }),
  };
}

/**
 * @param {HTMLElement} button #shuffle, or one with a data-kind.
 * @param {() => Promise<Choices | null>} choose Null if the visitor backs out.
 */
export function pdfButton(button, choose) {
  const { kind, party, language } = button.dataset;
  return new PdfButton(button, async () => {
    const choices = await choose();
    if (!choices) return null;
    return kind ? onePart(choices, kind, party !== undefined, language) : shuffled(choices);
  });
}
