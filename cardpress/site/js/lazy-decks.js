// Decks take much code to draw, so a page loads it only when their section comes near the screen.

/** @import { LoadedTheme } from "../../printing/js/loaded-theme.js" */

/**
 * Returns a function to call when the pack, the paper or the ink has changed.
 * @param {HTMLFormElement} form It has the choice of paper and ink.
 * @param {() => Promise<LoadedTheme | null> | LoadedTheme | null} load The pack as it now is.
 * @param {import("./deck-offer.js").DeckKeeper} [keeper]
 */
export function offerDecksLazily(form, load, keeper) {
  const section = document.getElementById("decks");
  if (!section) return () => {};
  let [near, stale] = [false, true];
  /** @type {ReturnType<typeof import("./deck-offer.js").offerDecks> | undefined} */
  let started;

  const update = async () => {
    if (!near || !stale) return;
    stale = false;
    const notice = /** @type {HTMLElement} */ (document.getElementById("decks-problem"));
    try {
      const loaded = await load();
      started ??= import("./deck-offer.js").then(({ offerDecks }) =>
        offerDecks(section, form, keeper),
      );
      (await started)(loaded);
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
