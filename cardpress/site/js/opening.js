// Opens the pack that the caller or the phone cards are for: the page's own, or a link's.

import { fingerprint } from "../../game/js/batch.js";
import { batchCode } from "../../game/js/chance.js";
import { patternsFor, ruleFor } from "../../game/js/patterns.js";
import { Refusal } from "../../packs/js/model.js";
import { settle } from "../../packs/js/settle.js";
import { embedded } from "../../printing/js/dom.js";
import { byId } from "./forms.js";
import { fetchPack } from "./library.js";
import { checkedSeed, decodeDraft, linkSettings, withLinkSettings } from "./links.js";

/** @import { Pack } from "../../packs/js/model.js" */

/** @type {{seed: string, earlierSeeds: string[], repository: string}} */
export const SITE = embedded("site");

/** @param {HTMLElement} page An element whose data-pack is the pack's id, or empty. */
export async function openPack(page) {
  const link = linkSettings();
  const shared = link.get("pack");
  if (!page.dataset.pack && !shared) {
    throw new Refusal(
      "This link holds no pack. Make one with “Make your own”, and open it from there.",
    );
  }
  const { pack } = page.dataset.pack
    ? await fetchPack(page.dataset.pack)
    : settle(await decodeDraft(`${shared}`));
  byId("title").textContent = pack.title;
  byId("title").lang = pack.language;
  return {
    link,
    pack: withLinkSettings(pack, link),
    seed: checkedSeed(link.get("seed"), SITE.seed),
    party: link.get("party") === "1",
    // Saved games belong to the items, so they outlive a term but not an edit to the list.
    key: `${page.dataset.pack} ${codeOf(pack, "", false)}`,
  };
}

/** @param {Pack} pack @param {string} seed @param {boolean} party */
export const codeOf = (pack, seed, party) => batchCode(fingerprint(pack, seed, party));

/** The patterns to offer, as a select's options. A pack's own has the value "own". @param {Pack} pack */
export const patternOptions = (pack) => [
  ...(pack.pattern.shapes.length ? [["own", pack.pattern.name]] : []),
  ...patternsFor(pack).map((name) => [name, ruleFor(withPattern(pack, name)).label]),
];

/** @param {{pattern: Pack["pattern"]}} pack */
export const patternValue = ({ pattern }) => (pattern.shapes.length ? "own" : pattern.name);

/** @template {{pattern: Pack["pattern"]}} T @param {T} pack @param {string} name @returns {T} */
export const withPattern = (pack, name) =>
  name === "own" ? pack : { ...pack, pattern: { name, shapes: [] } };

/** Reloads when another link to this page is opened, but not for the link that skips to the content. */
export function reloadOnNewLink() {
  document.querySelector(".skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    byId("main").focus();
  });
  addEventListener("hashchange", () => location.reload());
}
