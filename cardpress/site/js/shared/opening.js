// Opens the pack that the caller or the phone cards are for: the page's own, or a link's.

import { fingerprint } from "../../../game/js/batch.js";
import { batchCode } from "../../../game/js/chance.js";
import { roundOrder, roundsOf } from "../../../game/js/rounds.js";
import { withStages } from "../../../game/js/stages.js";
import { forEveryoneWins } from "../../../packs/js/draft/auto-pattern.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { settle } from "../../../packs/js/draft/settle.js";
import { byId, embedded } from "../../../basics/js/dom.js";
import { canEveryoneWin } from "./card-sets.js";
import { withDevicePictures } from "./device-pictures.js";
import { editionName, editionsWithCode, fetchVersions, isKitOf, namedEdition } from "./editions.js";
import {
  checkedSeed,
  decodeDraft,
  linkSettings,
  pictureFolder,
  withLinkSettings,
} from "./links.js";

/** @import { Pack } from "../../../packs/js/model.js" */

/** @type {{seed: string, earlierSeeds: string[], repository: string}} */
export const SITE = embedded("site");

/**
 * @typedef {object} OpenedPack
 * @property {URLSearchParams} link
 * @property {Pack} pack
 * @property {import("./card-sets.js").CardSet} set The cards that the link is for.
 * @property {Pack[]} others The other versions that the site has published of it.
 * @property {string} key Saved games belong to an edition, so they outlive a term.
 */

/**
 * As `OpenedPack.key`.
 * @param {string} id
 * @param {Pack} pack
 */
export const keyOfEdition = (id, pack) =>
  `${id} ${batchCode(fingerprint(pack, "", false))}${roundOrder(pack)}`;

/** A square that has a word can do without its picture. @param {URLSearchParams} link */
async function sharedPack(link) {
  const { pack } = settle(await decodeDraft(`${link.get("pack")}`));
  const found = await withDevicePictures(pack, pictureFolder(link));
  if (found.hasGaps) throw new Refusal("pictures-elsewhere");
  return found;
}

/**
 * The version that a link names, or that has the cards with its code.
 * @param {Pack[]} packs
 * @param {URLSearchParams} link
 */
function linkedEdition(packs, link) {
  const [name, code, key] = ["edition", "code", "kit"].map((setting) => link.get(setting));
  if (name) return namedEdition(packs, name);
  if (!code) return packs[0];
  const found = editionsWithCode(packs, checkedSeed(link.get("seed"), SITE.seed), code, []);
  const withKey = found.find(({ pack, set }) => key && isKitOf(pack, set.seed, key));
  return (withKey ?? found[0])?.pack ?? packs[0];
}

/**
 * @param {HTMLElement} page An element whose data-pack is the pack's id, or empty.
 * @returns {Promise<OpenedPack>}
 */
export async function openPack(page) {
  const [link, id] = [linkSettings(), page.dataset.pack];
  if (!id && !link.get("pack")) throw new Refusal("cardset-no-pack");
  const packs = (id ? await fetchVersions(id) : [await sharedPack(link)]).map(({ pack }) => pack);
  const written = linkedEdition(packs, link);
  byId("title").textContent = written.title;
  byId("title").lang = written.language;
  byId("earlier-edition").hidden = written === packs[0];
  byId("todays-edition").setAttribute("href", `#edition=${editionName(packs[0])}`);
  // Links that are made from this one then keep their cards through an edit.
  if (id) link.set("edition", editionName(written));

  // A kit's key holds its rules, and is checked against the pack as it is written.
  const settings = new URLSearchParams(link);
  if (link.has("kit")) for (const name of ["pattern", "length"]) settings.delete(name);
  let pack = withLinkSettings(written, settings);
  if (pack.pattern !== written.pattern) pack = withStages(pack, [pack.pattern]);
  const round = roundsOf(pack)[Number(link.get("round") ?? 1) - 1];
  if (!round) throw new Refusal("site-link-damaged");
  const isEveryoneWins = link.get("party") === "1" && canEveryoneWin(pack);
  const set = {
    seed: checkedSeed(link.get("seed"), SITE.seed),
    round: round.number,
    everyoneWins: isEveryoneWins
      ? withLinkSettings(forEveryoneWins(round.pack), link).pattern
      : null,
  };
  return {
    link,
    pack,
    set,
    others: packs.filter((one) => one !== written),
    key: keyOfEdition(`${id}`, written),
  };
}

/** Reloads when another link to this page is opened, but not for the link that skips to the content. */
export function reloadOnNewLink() {
  document.querySelector(".skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    byId("main").focus();
  });
  addEventListener("hashchange", () => location.reload());
}
