// What earlier releases saved in other places than today's, or with more than a pack in it.

import { forget, recall, remember } from "../../../../basics/js/storage.js";
import { contentOf } from "../state/drafts.js";
import { newId } from "../state/state.js";
import { fromStored } from "./formats.js";
import { allPacks, keyOfPack, savePack, unsaved, writePack } from "./my-packs.js";

/** @import { Downloaded } from "../state/versions.js" */

/**
 * Ink was saved with each pack, and is now the teacher's.
 * @param {any} form
 */
function adoptInk(form) {
  if (!recall("ink") && form?.values?.ink) remember("ink", form.values.ink);
}

/**
 * The first release kept one form and the one before it. Each becomes a pack, and its old key goes
 * only once the pack is written. Returns them, the later one first.
 */
export function adoptOldDrafts() {
  adoptInk(recall("draft"));
  return ["earlier draft", "draft"]
    .flatMap((key) => {
      const pack = fromStored(recall(key));
      if (!pack) return [];
      savePack(pack);
      if (!unsaved.has(pack.id)) forget(key);
      return pack;
    })
    .reverse();
}

/**
 * Format 2 kept the last download inside its pack, and filed a list that was typed over as deleted.
 * Each download becomes a version, and each such list an ordinary pack. Their dates stay.
 */
export function upgradeFormat2() {
  const all = allPacks().map((one) => ({ ...one, form: recall(keyOfPack(one.pack.id))?.form }));
  adoptInk(all[0]?.form);
  /**
   * Each version that has been made, by its content.
   * @type {Map<string, Downloaded>}
   */
  const versions = new Map();
  for (const { pack, saved, form, ...old } of all
    .filter((one) => one.form?.format === 2)
    .reverse()) {
    // The list that took its place went on with the same folder of pictures.
    const wasTypedOver = all.some(
      (other) => other.pack !== pack && other.saved >= saved && other.pack.folder === pack.folder,
    );
    const deleted = old.deleted && !wasTypedOver;
    const { form: printedForm, ...cards } = form.extras?.downloaded ?? {};
    const printed = fromStored(printedForm);
    let downloaded = (printed && versions.get(contentOf(printed))) ?? null;
    if (printed && !downloaded) {
      const id = contentOf(printed) === contentOf(pack) ? pack.id : newId();
      const facts = { id, when: saved, fromFile: false, codes: [cards.code], decks: {} };
      downloaded = /** @type {Downloaded} */ ({ ...cards, ...facts });
      const version = { pack: { ...printed, id, downloaded }, saved: saved - 1, deleted };
      if (id !== pack.id && !writePack(version)) continue;
      if (!deleted) versions.set(contentOf(printed), downloaded);
    }
    writePack({ pack: { ...pack, downloaded }, saved, deleted });
  }
}
