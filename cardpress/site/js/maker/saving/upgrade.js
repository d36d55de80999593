// Brings what earlier releases saved in the browser into today's shape.

import { contentOf, keyOfPack, newId, savePack, savedPacks } from "./my-packs.js";
import { forget, recall, remember } from "../../../../basics/js/storage.js";

/** @import { Downloaded, Extras, Snapshot } from "./my-packs.js" */

/**
 * The first release kept one form and the one before it. Each becomes a pack, and its old key goes
 * only once the pack is written. Returns them, the later one first.
 */
export function adoptOldDrafts() {
  return ["earlier draft", "draft"]
    .flatMap((key) => {
      const form = recall(key);
      if (!form?.values) return [];
      const pack = savePack(newId(), form);
      if (pack) forget(key);
      return pack ?? { id: newId(), saved: 0, form };
    })
    .reverse();
}

/**
 * @param {Snapshot} form
 * @param {Downloaded | null} downloaded
 * @returns {Snapshot}
 */
const upgraded = (form, downloaded) => ({
  ...form,
  format: 3,
  extras: { .../** @type {Extras} */ (form.extras), downloaded },
});

/**
 * Format 2 kept the last download inside its pack, and filed a list that was typed over as deleted.
 * Each download becomes a version, and each such list an ordinary pack. Their dates stay.
 */
export function upgradeFormat2() {
  const all = savedPacks();
  /** Each version that has been made, by its content. @type {Map<string, Downloaded>} */
  const versions = new Map();
  for (const { id, saved, form, ...pack } of all.filter((one) => one.form.format === 2).reverse()) {
    // The list that took its place went on with the same folder of pictures.
    const wasTypedOver = all.some(
      (other) =>
        other.id !== id &&
        other.saved >= saved &&
        other.form.extras?.folder === form.extras?.folder,
    );
    const deleted = pack.deleted && !wasTypedOver;
    const { form: printed, ...cards } = /** @type {any} */ (form.extras?.downloaded ?? {});
    let version = (printed && versions.get(contentOf(printed))) ?? null;
    if (printed && !version) {
      const isUnchanged = contentOf(printed) === contentOf(form);
      const facts = { when: saved, fromFile: false, codes: [cards.code], decks: {} };
      version = { ...cards, ...facts, id: isUnchanged ? id : newId() };
      const record = { saved: saved - 1, deleted, form: upgraded(printed, version) };
      if (!isUnchanged && !remember(keyOfPack(version.id), record)) continue;
      if (!deleted) versions.set(contentOf(printed), version);
    }
    remember(keyOfPack(id), { saved, deleted, form: upgraded(form, version) });
  }
}
