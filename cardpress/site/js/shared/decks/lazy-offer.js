// Decks take much code to draw, so a page loads it only when their section comes near the screen.

import { wasChosen } from "../../../../basics/js/dom.js";

/** @import { LoadedTheme } from "../../../../printing/js/card/loaded-theme.js" */

/**
 * @typedef {object} ClassSize The page's own number of players, which the decks' field repeats.
 * @property {() => number} get 0 if none was given.
 * @property {(players: number) => void} set
 */

/**
 * Returns a function to call when the pack, the class size, the paper or the ink has changed.
 * @param {import("./offer.js").PaperAndInk} paperAndInk
 * @param {() => Promise<LoadedTheme | null> | LoadedTheme | null} load The pack as it now is.
 * @param {ClassSize} classSize
 * @param {import("./offer.js").DeckKeeper} [keeper]
 */
export function offerDecksLazily(paperAndInk, load, classSize, keeper) {
  const section = document.getElementById("decks");
  if (!section) return () => {};
  const field = /** @type {HTMLInputElement} */ (document.getElementById("decks-players"));
  const takeClassSize = () => classSize.set(field.validity.valid ? +field.value : 0);
  field.addEventListener("input", takeClassSize);
  if (wasChosen(field)) queueMicrotask(takeClassSize);
  let [near, stale] = [false, true];
  /** @type {ReturnType<typeof import("./offer.js").offerDecks> | undefined} */
  let started;

  const update = async () => {
    if (!near || !stale) return;
    stale = false;
    if (field !== document.activeElement) field.value = `${classSize.get() || ""}`;
    const notice = /** @type {HTMLElement} */ (document.getElementById("decks-problem"));
    try {
      const loaded = await load();
      started ??= import("./offer.js").then(({ offerDecks }) =>
        offerDecks(section, paperAndInk, keeper),
      );
      (await started)(loaded, classSize.get());
    } catch (error) {
      // Most likely the connection failed. The notice asks for a reload.
      notice.hidden = false;
      console.error(error);
    }
  };
  new IntersectionObserver(
    (entries) => {
      near = entries[entries.length - 1].isIntersecting;
      update();
    },
    { rootMargin: "200px" },
  ).observe(section);
  return () => {
    stale = true;
    update();
  };
}
