// The maker's ways onto paper: Download PDF, Print, and the browser's own print command.

import { deal } from "../../../game/js/batch.js";
import { t } from "../../../messages/js/messages.js";
import { bingoCards } from "../../../printing/js/card/bingo.js";
import { byId, element, findAll } from "../../../basics/js/dom.js";
import { showPrintables, showSheets } from "../../../printing/js/sheets/paper.js";
import { cardsAndKit, wholeEvening } from "../shared/batch-printables.js";
import { attempt, tell } from "../shared/forms.js";
import { linkFragment } from "../shared/links.js";
import { carriedPack } from "./pack-file.js";
import { PdfButton, keepPdfOffline } from "../shared/pdf-button.js";
import { keepVersion } from "./saving/open-pack.js";
import { gameWarnings } from "./state/trial-games.js";
import { state } from "./store.js";

/** @import { PrintablePack } from "./preview.js" */

/** Empty where a link cannot carry the pack. @param {PrintablePack} ready */
async function callerLink(ready) {
  if (!ready.pack.caller || ready.pack.items.some((item) => item.image)) return "";
  const hash = await linkFragment(ready).catch(() => "");
  return hash && new URL(`call.html${hash}`, location.href).href;
}

export class MakerPrinting {
  /**
   * Each button with data-pdf downloads, and #print prints.
   * @param {() => Promise<PrintablePack | null>} refresh Brings the page up to date, and calls `offer`.
   */
  constructor(refresh) {
    /** @type {PrintablePack | null} */
    this.ready = null;
    this.callerLink = "";
    const order = async () => {
      const ready = await refresh();
      if (!ready) return null;
      const [printables, carried] = await Promise.all([
        this.printables(ready),
        this.hasKit(ready) ? carriedPack(state, ready, { blank: state.blank }) : undefined,
      ]);
      return { name: ready.pack.id + (ready.only ? "-extra" : ""), printables, carried };
    };
    this.downloads = findAll(document, "[data-pdf]").map((button) => new PdfButton(button, order));
    byId("print").addEventListener("click", () =>
      attempt(byId("print-problem"), async () => {
        if (!(await refresh())) return;
        await this.showSheets();
        print();
      }),
    );
    // The browser prints as soon as this returns, so `offer` has everything ready beforehand.
    addEventListener("beforeprint", () => byId("paper").hasChildNodes() || this.showSheets());
    keepPdfOffline();
  }

  /** @param {PrintablePack | null} ready Null while there is nothing to print. */
  async offer(ready) {
    this.ready = ready;
    this.callerLink = "";
    byId("paper").replaceChildren();
    for (const button of findAll(document, "[data-pdf], #print")) {
      button.toggleAttribute("disabled", !ready);
    }
    const link = ready ? await callerLink(ready) : "";
    if (this.ready === ready) this.callerLink = link;
  }

  /** Drops what was made of the pack before it changed. */
  clear() {
    byId("paper").replaceChildren();
    tell(byId("print-problem"), "");
    for (const download of this.downloads) download.clear();
  }

  /** @param {PrintablePack} ready */
  hasKit({ only }) {
    return !only && state.kit;
  }

  /** @param {PrintablePack} ready */
  printables(ready) {
    const { seed, everyoneWins, cardLayout, only } = ready;
    const { pack } = cardLayout.loaded;
    keepVersion({ someCards: Boolean(only) });
    const noKit = !this.hasKit(ready);
    if (pack.rounds.length) {
      const choices = { collate: state.collate, only, noKit };
      const evening = wholeEvening(cardLayout, this.callerLink, choices);
      return only ? evening.then(([books]) => [books]) : evening;
    }
    const batch = deal(pack, seed, everyoneWins);
    if (noKit) return [bingoCards(cardLayout, { ...batch, only })];
    const { printables, games } = cardsAndKit(cardLayout, batch, this.callerLink);
    // The preview tries only the start of a large batch, so the whole may have more to say.
    const said = byId("advice").textContent ?? "";
    const warnings = pack.blank ? [] : gameWarnings(pack, games);
    tell(byId("print-problem"), warnings.filter((one) => !said.includes(one)).join(" "));
    return printables;
  }

  /** The sheets are in the page when this returns, unless they are an evening's. */
  showSheets() {
    if (!this.ready) return showSheets([element("p", "wrap", t("pdf-nothing-to-print"))], true);
    const printables = this.printables(this.ready);
    if (Array.isArray(printables)) return showPrintables(printables, true);
    showSheets([element("p", "wrap", t("making-print-by-button"))], true);
    return printables.then((all) => showPrintables(all, true));
  }
}
