// The pack that this tab has open: saving it at each change, and living beside other tabs.

import { askToKeepStorage, onChangeElsewhere } from "../../../../basics/js/storage.js";
import { t } from "../../../../messages/js/messages.js";
import { isRecent } from "../../shared/last-used.js";
import { announce } from "../notice.js";
import { contentOf, isEmpty, pictureFiles } from "../state/drafts.js";
import { isSame, packOf } from "../state/state.js";
import { change, onChange, state } from "../store.js";
import {
  allPacks,
  erasePack,
  findPack,
  keyOfPack,
  nameOf,
  savePack,
  showStorageProblem,
  storedAt,
  unsaved,
} from "./my-packs.js";
import { adoptOldDrafts, upgradeFormat2 } from "./upgrade.js";

/** @import { Left, MakerPack, State } from "../state/state.js" */
/** @import { Detail, Step } from "../state/update.js" */

/**
 * The time of each pack as this tab last opened or saved it, by id.
 * @type {Map<string, number>}
 */
const seen = new Map();

/**
 * A tab that was asleep may have missed another's change, which it must not write over.
 * @param {string} id
 */
const isOvertaken = (id) => storedAt(id) > (seen.get(id) ?? Infinity);

/** @param {MakerPack} pack */
export const keepPack = (pack) => seen.set(pack.id, savePack(packOf(pack)));

/**
 * Opens a saved pack, and restores it if it was deleted.
 * @param {MakerPack} pack It stands in if it has been erased meanwhile.
 */
export function openPack(pack) {
  const found = findPack(pack.id);
  if (!found || found.deleted) keepPack(pack);
  change("open", found?.pack ?? pack);
}

/**
 * @param {MakerPack} pack
 * @param {string} message
 */
function offerBack(pack, message = t("mine-left", { name: nameOf(pack) })) {
  announce(message, { label: t("mine-bring-back"), run: () => openPack(pack) });
}

/** @param {Left} left */
function leave({ keep, erase }) {
  if (erase && !isOvertaken(erase)) erasePack(erase);
  if (keep && !isOvertaken(keep.id) && !isSame(keep, findPack(keep.id)?.pack)) keepPack(keep);
}

/**
 * @param {State} before
 * @param {Step} step
 */
function save(before, step) {
  const { id, left } = state;
  if (history.state?.pack !== id) history.replaceState({ pack: id }, "");
  if (step === "open") return seen.set(id, storedAt(id));
  if (left) leave(left);
  if (left && step === "editList") {
    if (left.keep) offerBack(left.keep, t("mine-list-replaced"));
    else announce("");
  }
  const pack = packOf(state);
  const isUntouched = id !== before.id && isEmpty(pack) && isSame(pack, state.asOpened);
  if (isUntouched || isSame(pack, packOf(before))) return;
  if (id === before.id && isOvertaken(id)) saveApart();
  else keepPack(pack);
}

function saveApart() {
  change("saveApart");
  announce(t("mine-changed-elsewhere"));
}

/** Follows another tab's edits, unless this one has edits that storage refused. */
function followOtherTab() {
  const { id } = state;
  if (!isOvertaken(id)) return;
  if (unsaved.delete(id)) return saveApart();
  const theirs = findPack(id);
  if (theirs && !theirs.deleted) change("open", theirs.pack);
}

/**
 * Takes a step that starts another pack, and offers the way back. A pack that is already saved
 * opens in place of a second copy.
 * @template {"startNew" | "openDraft" | "openList" | "takeWeeks"} Name
 * @param {Name} step
 * @param {Detail<Name>} [detail]
 */
export function startWith(step, detail) {
  const { id } = state;
  change(step, detail);
  const started = state;
  // Pictures of one name may differ.
  if (!isEmpty(started) && !pictureFiles(started).length) {
    const content = contentOf(started);
    const same = allPacks().find(
      ({ pack, deleted }) => !deleted && pack.id !== started.id && contentOf(pack) === content,
    )?.pack;
    if (same) {
      erasePack(started.id);
      change("open", { ...same, borrowedSeed: same.borrowedSeed && started.borrowedSeed });
    }
  }
  const earlier = findPack(started.left?.keep?.id ?? id);
  if (earlier && !earlier.deleted && earlier.pack.id !== state.id) offerBack(earlier.pack);
}

/** The saved version that the pack is, or was edited from. */
const earlierVersion = () => (state.downloaded ? findPack(state.downloaded.id)?.pack : undefined);

/** @param {import("../state/versions.js").Occasion} [occasion] */
export function keepVersion(occasion) {
  change("keepVersion", { ...occasion, when: Date.now(), earlier: earlierVersion() });
  askToKeepStorage();
}

/** Opens what this tab had before a reload, or else the pack that was changed last. */
export function resume() {
  upgradeFormat2();
  const [latest, earlier] = adoptOldDrafts();
  const packs = allPacks().flatMap(({ pack, deleted }) => (deleted ? [] : pack));
  const wanted = latest?.id ?? history.state?.pack;
  const pack = wanted ? packs.find(({ id }) => id === wanted) : packs[0];
  if (pack) change("open", pack);
  else change("startNew");
  // A phone may reload the page while the list is copied elsewhere, after its title has been typed.
  const version = earlierVersion();
  if (version?.listText === state.listText && isRecent({ time: storedAt(state.id) })) {
    change("set", { asOpened: version });
  }
  if (earlier) offerBack(earlier);
  showStorageProblem();
}

onChange(save);
onChangeElsewhere((key) => key === keyOfPack(state.id) && followOtherTab());
addEventListener("pageshow", ({ persisted }) => persisted && followOtherTab());
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
