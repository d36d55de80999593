// Draws card pictures in the page, for a site that was built without a browser.

import { deal } from "../../../game/js/batch.js";
import { cardLayoutFor } from "../../../printing/js/card/card.js";
import { embedded, findAll } from "../../../basics/js/dom.js";
import { loadTheme, fetchPack } from "./library.js";
import { scaled } from "./screen-card.js";

const { seed } = embedded("site");

/** @param {HTMLElement} holder */
async function draw(holder) {
  const { pack } = await fetchPack(holder.dataset.liveCard ?? "");
  const loaded = await loadTheme(pack, seed, "color");
  const { game, perSheet } = holder.dataset;
  if (game) {
    const { printOrder } = await import("../../../printing/js/order.js");
    const order = { game, paper: "letter", perPage: Number(perSheet), ink: "color" };
    return holder.append(scaled((await printOrder(loaded, order)).picture()));
  }
  const perPage = pack.traits.strip;
  const { cards, code } = deal({ ...pack, cards: perPage }, seed);
  const cardLayout = cardLayoutFor(loaded, { paper: "letter", perPage, ink: "color" });
  holder.append(scaled(cardLayout.sample(cards, code)));
}

const observer = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    observer.unobserve(target);
    target.setAttribute("data-drawn", "");
    draw(/** @type {HTMLElement} */ (target));
  }
});

/** Draws each card that is still to be drawn, once it comes into view. */
export function drawLiveCards() {
  for (const holder of findAll(document, "[data-live-card]:not([data-drawn])"))
    observer.observe(holder);
}

drawLiveCards();
