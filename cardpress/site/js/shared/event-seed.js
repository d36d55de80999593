// A pack with a prize gets a seed for each event, so that no other event's card can claim it.

import { SecureChance, randomCode } from "../../../game/js/chance.js";
import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import { element, find } from "../../../basics/js/dom.js";
import { button } from "../../../basics/js/buttons.js";
import { showDialog } from "../../../basics/js/dialogs.js";
import { askSeed } from "./seed-dialog.js";
import { recall, remember } from "../../../basics/js/storage.js";

/** @typedef {{seed: string, began: number}} SavedEvent */

const MOST_KEPT = 50;
const SAME_DAY = 12 * 60 * 60 * 1000;

/** @param {number} time */
const dayOf = (time) =>
  new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });

export const newSeed = () => randomCode(new SecureChance()).toLowerCase();

class EventSeed {
  /**
   * @param {HTMLElement} node As templates/pack/event.html writes it. It gets a "change" event
   *   when the seed changes.
   */
  constructor(node) {
    this.node = node;
    this.key = `events ${node.dataset.pack}`;
    const linked = new URLSearchParams(location.hash.slice(1)).get("seed")?.slice(0, 40);
    // A tab keeps its own event, so that its books and kit match whatever another tab does.
    /** @type {string} */
    this.seed = history.state?.seed || linked || this.saved()[0]?.seed || newSeed();
    /** Whether the host has said which event this is, on this visit. */
    this.isChosen = Boolean(linked);
    this.show();
    find(node, "#new-event").addEventListener("click", () => this.use(newSeed()));
    find(node, "#earlier-event").addEventListener("click", async () => {
      const earlier = this.saved().find(({ seed }) => seed !== this.seed);
      const seed = await askSeed(t("page-event-earlier-about"), earlier?.seed ?? "");
      if (seed) this.use(seed);
    });
  }

  /**
   * The latest comes first.
   * @returns {SavedEvent[]}
   */
  saved() {
    const events = recall(this.key);
    return Array.isArray(events) ? events : [];
  }

  /**
   * Before cards are made for an event of an earlier day, asks whether this is still that event.
   * False if the host gives no answer.
   */
  async confirm() {
    const { seed } = this;
    const { began = Date.now() } = this.saved().find((one) => one.seed === seed) ?? {};
    if (this.isChosen || Date.now() - began < SAME_DAY) return true;
    const same = t("page-event-same", { date: dayOf(began) });
    const chosen = await showDialog(t("page-event-which"), t("pdf-cancel"), (answer) => [
      element(
        "p",
        "actions",
        button(t("page-event-new"), "button primary", () => answer(newSeed())),
        button(same, "button", () => answer(seed)),
      ),
    ]);
    if (chosen) this.use(chosen);
    return Boolean(chosen);
  }

  /** @param {string} seed */
  use(seed) {
    this.isChosen = true;
    this.seed = seed;
    this.show();
    this.node.dispatchEvent(new Event("change"));
  }

  /** Shows the seed, and keeps it for this tab and for the next visit. */
  show() {
    const { seed } = this;
    const event = this.saved().find((one) => one.seed === seed) ?? { seed, began: Date.now() };
    const others = this.saved().filter((one) => one.seed !== seed);
    remember(this.key, [event, ...others].slice(0, MOST_KEPT));
    history.replaceState({ seed }, "");
    const date = dayOf(event.began);
    find(this.node, "#event-seed").replaceChildren(
      ...PAGE_WORDS.parts("page-event", { seed: element("code", "", seed), date }),
    );
  }
}

/** Null on the page of a pack without a prize. */
export function pageEvent() {
  const node = document.getElementById("event");
  return node && new EventSeed(node);
}
