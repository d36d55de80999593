// A button that makes a PDF on the device and saves it, with progress, Cancel and any failure.

import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { button as makeButton } from "../../../basics/js/buttons.js";
import { element } from "../../../basics/js/dom.js";

/** @import { Printable } from "../../../printing/js/printable.js" */

/**
 * @typedef {object} PdfOrder
 * @property {string} name The file's name, without ".pdf".
 * @property {Printable[]} printables
 * @property {Blob} [carried] The pack's zip, for a PDF that has the host's pages.
 * @property {(Node | string)[]} [note] Shown once the file is saved.
 */

const pdfModule = () => import("../../../printing/js/pdf/pdf.js");

/** Loads the PDF code once the page is quiet, so that the service worker keeps it for use offline. */
export function keepPdfOffline() {
  // A failure here shows when the button is pressed.
  setTimeout(() => pdfModule().catch(() => {}), 500);
}

/** The status goes after the button's paragraph or list. */
export class PdfButton {
  /**
   * @param {HTMLElement} button
   * @param {() => Promise<PdfOrder | null> | PdfOrder | null} order What to put in the file. It may
   *   throw a Refusal, or give null where the page has already said what is wrong.
   */
  constructor(button, order) {
    this.button = button;
    this.order = order;
    /** @type {AbortController | null} */
    this.running = null;
    this.address = "";
    this.message = element("p");
    this.message.setAttribute("role", "status");
    this.bar = /** @type {HTMLProgressElement} */ (element("progress"));
    this.bar.setAttribute("aria-label", t("pdf-making"));
    const cancel = makeButton(t("pdf-cancel"), "button small", () => this.cancel());
    this.working = Object.assign(element("p", "pdf-working", this.bar, cancel), { hidden: true });
    this.status = element("div", "pdf-status", this.message, this.working);
    (button.closest("p, ul") ?? button).after(this.status);
    button.addEventListener("click", (event) => {
      event.preventDefault();
      this.download();
    });
  }

  cancel() {
    if (!this.running) return;
    this.clear();
    this.say([t("pdf-cancelled")]);
  }

  /** Stops any work and forgets the last file. Call it when the file would be out of date. */
  clear() {
    this.running?.abort();
    this.setRunning(null);
    URL.revokeObjectURL(this.address);
    this.say([]);
  }

  async download() {
    if (this.running) return;
    this.clear();
    const running = new AbortController();
    const { signal } = running;
    this.setRunning(running);
    this.say([t("pdf-making")]);
    this.status.scrollIntoView({ block: "nearest" });
    try {
      const [order, { makePdf }] = await Promise.all([
        // Dealing and planning hold the page up, so the bar is shown first.
        new Promise((resolve) => setTimeout(resolve, 30)).then(this.order),
        pdfModule().catch(() => Promise.reject(new Refusal("pdf-not-loaded"))),
      ]);
      signal.throwIfAborted();
      if (!order) return this.clear();
      const onProgress = (/** @type {number} */ share) =>
        signal.aborted || (this.bar.value = share);
      const { printables, carried } = order;
      this.save(await makePdf(printables, { signal, onProgress, carried }), order);
    } catch (error) {
      if (signal.aborted) return;
      this.say([error instanceof Refusal ? error.message : t("pdf-failed")], true);
      if (!(error instanceof Refusal)) console.error(error);
    } finally {
      if (this.running === running) this.setRunning(null);
    }
  }

  /**
   * The link stays, for a browser that saves only what a tap asked for directly.
   * @param {Blob} file
   * @param {PdfOrder} order
   */
  save(file, { name, printables, note = [] }) {
    this.address = URL.createObjectURL(file);
    const download = `${name}.pdf`;
    const link = Object.assign(element("a", "", download), { href: this.address, download });
    const pages = printables.reduce((sum, printable) => sum + printable.pages.length, 0);
    this.say([...PAGE_WORDS.parts("pdf-ready", { link, pages }), " ", ...note]);
    link.click();
  }

  /** @param {AbortController | null} running */
  setRunning(running) {
    this.running = running;
    if (this.working.contains(document.activeElement)) this.button.focus();
    this.working.hidden = !running;
    this.bar.removeAttribute("value");
    this.button.setAttribute("aria-busy", `${Boolean(running)}`);
  }

  /** @param {(Node | string)[]} parts */
  say(parts, failed = false) {
    this.message.className = failed ? "notice" : "meta";
    this.message.replaceChildren(...parts);
  }
}
