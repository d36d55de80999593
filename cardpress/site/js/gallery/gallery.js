// Draws sample cards in a theme, each as it comes near the window.

import { deal } from "../../../game/js/batch.js";
import DECK_RULES from "../../../game/js/deck-rules.js";
import { dealDeck } from "../../../game/js/decks.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { t } from "../../../messages/js/messages.js";
import { CardLayout } from "../../../printing/js/card/card.js";
import { ROOT, element, findAll } from "../../../basics/js/dom.js";
import { sheetsOf } from "../../../printing/js/sheets/paper.js";
import { fitProblem } from "../shared/fit-problem.js";
import { LAYOUTS, layoutFor, loadTheme } from "../shared/library.js";
import { scaled } from "../shared/screen-card.js";

const samples = fetch(new URL("assets/theme-samples.json", ROOT)).then(
  (response) => response.json(),
  () => null,
);

/** @param {HTMLElement} holder */
async function draw(holder) {
  const { theme, sample = "", ink = "", deck: name, backs } = holder.dataset;
  const perPage = Number(holder.dataset.perPage);
  if (!(await samples)) throw new Refusal("site-not-loaded", { name: t("gallery-title") });
  const { seed, packs } = await samples;
  const pack = { ...packs[sample], theme };
  const loaded = await loadTheme(pack, seed, ink);
  if (name) {
    const { deckCards } = await import("../../../printing/js/decks/deck.js");
    const deck = dealDeck(pack, name, seed);
    const sides = DECK_RULES.decks[name].usualSides;
    const cards = deckCards(loaded, { deck, page: LAYOUTS.papers.letter, perPage, sides, ink });
    const pages = [cards.pages[backs === undefined ? 0 : 1]];
    return holder.append(scaled(sheetsOf({ ...cards, pages })[0]));
  }
  const { cards, code } = deal(pack, seed);
  const cardLayout = new CardLayout(loaded, layoutFor(pack, "letter", perPage), ink);
  holder.append(scaled(cardLayout.card(cards[0], 1, code)));
  const why = fitProblem(cardLayout);
  if (why) throw new Refusal("gallery-problem", { why });
}

/** @param {HTMLElement} holder @param {unknown} error */
function explain(holder, error) {
  if (!(error instanceof Refusal)) return reportError(error);
  holder.closest(".mat")?.after(element("p", "notice", error.message));
}

// One at a time, so that a theme is fetched once and the page can still be scrolled.
let drawing = Promise.resolve();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const holder = /** @type {HTMLElement} */ (target);
      observer.unobserve(holder);
      drawing = drawing.then(() => draw(holder)).catch((error) => explain(holder, error));
    }
  },
  { rootMargin: "30% 0px" },
);
for (const holder of findAll(document, "[data-sample]")) observer.observe(holder);
