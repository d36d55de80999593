// The pack's seed. A pack with a prize gets one of its own, so that no other event has its cards.

import { roundsIn } from "../shared/draft-rules.js";
import { newSeed } from "../shared/event-seed.js";
import { byId } from "../shared/forms.js";
import { checkedSeed } from "../shared/links.js";
import { dealtIfAny } from "./corrections.js";
import { SITE } from "../shared/opening.js";

/** @import { MakerForm } from "./form.js" */

/**
 * Replaces a borrowed seed once there is a prize, unless its cards have been downloaded.
 * @param {MakerForm} form
 */
function followPrize(form) {
  const { opened, extras } = form;
  if (!extras.borrowedSeed || ![opened, ...roundsIn(opened)].some((rules) => rules.prize)) return;
  const wasDownloaded = extras.downloaded?.fromFile === false;
  const dealt = wasDownloaded ? dealtIfAny(form) : null;
  // Until the form is mended, there is no telling whether it has the downloaded cards.
  if (wasDownloaded && !dealt) return;
  if (!dealt?.sameCards) form.set({ seed: newSeed() });
  extras.borrowedSeed = false;
}

/**
 * Gives the pack the seed that came with it, or else the site's or a new one.
 * @param {MakerForm} form
 * @param {string | null} given
 */
export function setSeed(form, given) {
  form.set({ seed: checkedSeed(given, SITE.seed) });
  form.extras.borrowedSeed = !given;
  followPrize(form);
}

/**
 * Call it before anything that saves or draws the form listens to it.
 * @param {MakerForm} form
 */
export function setUpSeed(form) {
  const control = form.control("seed");
  /** @param {string | null} seed */
  const change = (seed) => {
    setSeed(form, seed);
    form.changed();
  };
  control.addEventListener("input", () => (form.extras.borrowedSeed = false));
  control.addEventListener("change", () => form.text("seed") || change(null));
  form.node.addEventListener("input", () => followPrize(form));
  byId("reshuffle").addEventListener("click", () => change(newSeed()));
}
