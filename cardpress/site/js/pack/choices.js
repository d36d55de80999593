// The download form of a pack's page: what is chosen, which file that is, and what to do with it.

import { t } from "../../../messages/js/messages.js";
import { find, findAll } from "../../../basics/js/dom.js";
import { showFiles } from "./files.js";

/** @typedef {ReturnType<typeof readChoices>} Choices */

/**
 * @param {HTMLFormElement} form
 * @param {string} [eventSeed] For a pack with a prize.
 */
export function readChoices(form, eventSeed = "") {
  const chosen = new FormData(form);
  const field = /** @type {HTMLInputElement} */ (find(form, "[name=players]"));
  const players = field.validity.valid ? Number(field.value) : 0;
  const { id = "", seed = "" } = form.dataset;
  const [prebuiltCards, books] = [Number(form.dataset.cards), "books" in form.dataset];
  // The kit's games are even for the number of cards that it is made for.
  const cards = players || prebuiltCards;
  return {
    id,
    seed: eventSeed || seed,
    eventSeed,
    books,
    players,
    cards,
    usualBatch: cards === prebuiltCards,
    wrongPlayers: !field.validity.valid,
    mostPlayers: Number(field.max),
    paper: `${chosen.get("paper")}`,
    perPage: Number(chosen.get("perPage")),
    ink: `${chosen.get("ink")}`,
  };
}

/** @param {Choices} choices */
function advice({ players, books }) {
  const facts = { count: players, last: `${players}` };
  return books
    ? [t("page-print-books"), t("page-hand-out-books", facts)]
    : [t("page-print-all"), t("page-hand-out-cards", facts)];
}

/**
 * Shows the downloads, advice and links that go with the choices.
 * @param {HTMLFormElement} form
 * @param {Choices} choices
 */
export function showChoices(form, choices) {
  const { players, cards, perPage, books, usualBatch } = choices;
  showFiles(form, choices, usualBatch);
  const label = books ? "round-download-books" : "page-download-cards";
  find(form, "#make-cards span").textContent = t(label, { count: cards });
  if (!books)
    find(form, "#make-cards small").textContent = t("page-pdf", {
      pages: Math.ceil(cards / perPage),
    });

  find(form, "#any-players").hidden = players > 0;
  find(form, "#these-players").textContent = choices.wrongPlayers
    ? t("page-players-wrong", { most: choices.mostPlayers })
    : players
      ? advice(choices).join(" ")
      : "";
  updateLinks(choices);
}

/**
 * Makes the page's links open the cards that its buttons print.
 * @param {Choices} choices
 */
function updateLinks({ players, eventSeed }) {
  const links = '.pack-get :is([href^="call.html"], [href^="play.html"], [href^="cards.html"])';
  for (const link of findAll(document, links)) {
    const [page, fragment] = `${link.getAttribute("href")}`.split("#");
    const settings = new URLSearchParams(fragment);
    if (eventSeed) settings.set("seed", eventSeed);
    if (players && page === "call.html") settings.set("cards", `${players}`);
    else settings.delete("cards");
    link.setAttribute("href", `${settings}` ? `${page}#${settings}` : page);
  }
}
