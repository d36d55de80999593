// The maker's ways onto paper: Download PDF, Print, and the browser's own print command.

import { byId, element, findAll } from "../../../basics/js/dom.js";
import { t } from "../../../messages/js/messages.js";
import DECLARED from "../../../packs/js/declared.js";
import { printOrder } from "../../../printing/js/order.js";
import { showPrintables, showSheets } from "../../../printing/js/sheets/paper.js";
import { attempt, tell } from "../shared/forms.js";
import { linkFragment } from "../shared/links.js";
import { PdfButton, keepPdfOffline } from "../shared/pdf-button.js";
import { carriedPack } from "./pack-file.js";
import { keepVersion } from "./saving/open-pack.js";
import { gameWarnings } from "./state/trial-games.js";
import { state } from "./store.js";

/** @import { PrintablePack } from "./preview.js" */
/** @typedef {PrintablePack & {printing: Awaited<ReturnType<typeof printOrder>>}} Offered */

/**
 * Empty where a link cannot carry the pack.
 * @param {PrintablePack} printable
 */
async function callerLinkOf(printable) {
  if (!printable.pack.caller || printable.pack.items.some((item) => item.image)) return "";
  const hash = await linkFragment(printable).catch(() => "");
  return hash && new URL(`call.html${hash}`, location.href).href;
}

/** @param {PrintablePack} printable */
const hasKit = ({ order }) => !order.only && state.kit;

/**
 * The parts to print. From here on the pack is a version.
 * @param {Offered} offered
 */
function takeParts(offered) {
  const { printing, order, loaded } = offered;
  keepVersion({ someCards: Boolean(order.only) });
  if (order.only) return Object.values(printing.parts(["cards"]));
  if (!hasKit(offered)) return Object.values(printing.parts(["cards", "program"]));
  // The preview tries only the start of a large batch, so the whole may have more to say.
  const said = byId("advice").textContent ?? "";
  const warnings = loaded.pack.blank ? [] : gameWarnings(loaded.pack, printing.games());
  tell(byId("print-problem"), warnings.filter((one) => !said.includes(one)).join(" "));
  return Object.values(printing.parts());
}

export class MakerPrinting {
  /**
   * Each button with data-pdf downloads, and #print prints.
   * @param {() => Promise<unknown>} refresh Brings the page up to date, and calls `offer`.
   */
  constructor(refresh) {
    /** @type {Offered | null} */
    this.offered = null;
    this.turn = 0;
    const pdfOrder = async () => {
      await refresh();
      const { offered } = this;
      if (!offered) return null;
      const name = offered.pack.id + (offered.order.only ? "-extra" : "");
      const printables = takeParts(offered);
      const options = { as: DECLARED.usualGame, blank: state.blank };
      const carried = hasKit(offered) ? await carriedPack(state, offered, options) : undefined;
      return { name, printables, carried };
    };
    this.downloads = findAll(document, "[data-pdf]").map((one) => new PdfButton(one, pdfOrder));
    byId("print").addEventListener("click", () =>
      attempt(byId("print-problem"), async () => {
        await refresh();
        if (!this.offered) return;
        this.showSheets();
        print();
      }),
    );
    // The browser prints as soon as this returns, so `offer` has everything ready beforehand.
    addEventListener("beforeprint", () => byId("paper").hasChildNodes() || this.showSheets());
    keepPdfOffline();
  }

  /** @param {PrintablePack | null} printable Null while there is nothing to print. */
  async offer(printable) {
    const turn = ++this.turn;
    const offered = printable && {
      ...printable,
      printing: await printOrder(printable.loaded, {
        ...printable.order,
        callerLink: await callerLinkOf(printable),
      }),
    };
    if (turn !== this.turn) return;
    this.offered = offered;
    byId("paper").replaceChildren();
    for (const button of findAll(document, "[data-pdf], #print")) {
      button.toggleAttribute("disabled", !offered);
    }
  }

  /** Drops what was made of the pack before it changed. */
  clear() {
    byId("paper").replaceChildren();
    tell(byId("print-problem"), "");
    for (const download of this.downloads) download.clear();
  }

  showSheets() {
    if (this.offered) showPrintables(takeParts(this.offered), true);
    else showSheets([element("p", "wrap", t("pdf-nothing-to-print"))], true);
  }
}
