// The “My packs” panel: opening, naming, copying, deleting and restoring.

import { button } from "../../../../basics/js/buttons.js";
import { confirmed } from "../../../../basics/js/dialogs.js";
import { byId, element, find } from "../../../../basics/js/dom.js";
import { onChangeElsewhere } from "../../../../basics/js/storage.js";
import { ignoreSecondTaps } from "../../../../basics/js/taps.js";
import { PAGE_WORDS, t } from "../../../../messages/js/messages.js";
import { erasePictures } from "../../shared/device-pictures.js";
import { announce } from "../notice.js";
import { versionOf } from "../state/versions.js";
import { change, onChange, state } from "../store.js";
import {
  allPacks,
  erasePack,
  findPack,
  givenName,
  nameOf,
  savePack,
  startOf,
  unsaved,
} from "./my-packs.js";
import { keepPack, openPack, startWith } from "./open-pack.js";

/** @import { MakerPack } from "../state/state.js" */
/** @import { SavedPack } from "./my-packs.js" */

const WHEN = new Intl.DateTimeFormat(PAGE_WORDS.bundle.locales, {
  dateStyle: "medium",
  timeStyle: "short",
});

const WORDS_SHOWN = 12;

const nameBox = /** @type {HTMLInputElement} */ (byId("pack-name"));

/** @param {SavedPack} one */
const dateOf = ({ pack, saved }) => versionOf(pack)?.when ?? saved;

/**
 * @param {string} tag
 * @param {string} text The visitor's own, in any script.
 */
const line = (tag, text) => Object.assign(element(tag, "", text), { dir: "auto" });

/** @param {boolean} open */
function toggle(open) {
  byId("packs").hidden = !open;
  byId("show-packs").setAttribute("aria-expanded", `${open}`);
  show();
}

function show() {
  if (byId("packs").hidden) return;
  const all = allPacks().sort((a, b) => dateOf(b) - dateOf(a));
  const [kept, deleted] = [all.filter((one) => !one.deleted), all.filter((one) => one.deleted)];
  const hadFocus = byId("packs").contains(document.activeElement);
  byId("pack-list").replaceChildren(...kept.map(row));
  byId("no-packs").hidden = kept.length > 0;
  byId("deleted-list").replaceChildren(...deleted.map(deletedRow));
  byId("deleted").hidden = !deleted.length;
  const count = deleted.length;
  find(byId("deleted"), "summary").textContent = t("mine-deleted-heading", { count });
  if (nameBox.value !== state.name) nameBox.value = state.name;
  nameBox.placeholder = nameOf(state);
  if (hadFocus && !byId("packs").contains(document.activeElement)) byId("packs").focus();
}

/** @param {SavedPack} saved */
function label(saved) {
  const { pack } = saved;
  const version = versionOf(pack);
  const how = !version ? "edited" : version.fromFile ? "opened" : "downloaded";
  const when = t("mine-when", { how, when: WHEN.format(dateOf(saved)) });
  const about = [...(version?.codes ?? []), pack.id === state.id && t("mine-open-now")];
  const [name, words] = [nameOf(pack), startOf(pack, WORDS_SHOWN)];
  // One week's title is often the next one's too, so the words show as well.
  const heading = givenName(pack)
    ? [line("strong", name), line("small", words)]
    : [line("strong", words || name)];
  return [...heading, element("small", "meta", [when, ...about].filter(Boolean).join(" · "))];
}

/** @param {SavedPack} saved */
function row(saved) {
  const { pack } = saved;
  const open = button("", "pack-name", () => {
    openPack(pack);
    announce("");
    toggle(false);
    byId("show-packs").focus();
  });
  open.append(...label(saved));
  open.setAttribute("aria-current", `${pack.id === state.id}`);
  const name = t("mine-copy-name", { name: nameOf(pack) });
  const copy = button(t("mine-duplicate"), "link", () => change("duplicate", { ...pack, name }));
  const remove = button(t("mine-delete"), "link", () => deletePack(pack));
  return element("li", "", open, element("span", "pack-actions", copy, remove));
}

/** @param {SavedPack} saved */
function deletedRow(saved) {
  const restore = button(t("mine-restore"), "link", () => openPack(saved.pack));
  return element("li", "", element("span", "pack-name", ...label(saved)), restore);
}

/** @param {MakerPack} pack */
function deletePack(pack) {
  const wasOpen = pack.id === state.id;
  savePack(pack, true);
  if (wasOpen) change("startNew");
  show();
  const run = () => {
    if (wasOpen) openPack(pack);
    else keepPack(pack);
    show();
  };
  announce(t("mine-deleted", { name: nameOf(pack) }), { label: t("mine-undo"), run });
}

async function emptyDeleted() {
  const asked = allPacks().filter((one) => one.deleted);
  const title = t("mine-erase-question", { count: asked.length });
  const names = asked.map((one) => line("li", `${nameOf(one.pack)} · ${WHEN.format(dateOf(one))}`));
  const details = [element("ul", "", ...names), element("p", "", t("mine-erase-about"))];
  if (!(await confirmed({ title, yes: t("mine-erase"), no: t("mine-keep") }, ...details))) return;
  // Another tab may have restored one meanwhile.
  const erased = asked.map(({ pack }) => pack).filter(({ id }) => findPack(id)?.deleted);
  for (const { id } of erased) erasePack(id);
  const inUse = new Set([state.folder, ...allPacks().map(({ pack }) => pack.folder)]);
  for (const { folder } of erased) if (!inUse.has(folder)) erasePictures(folder);
  const followed = new Set(
    [state, ...allPacks().map(({ pack }) => pack)].map(({ week }) => week?.year),
  );
  change("set", { years: state.years.filter(({ id }) => followed.has(id)) });
  // There may be room now for what storage refused.
  for (const { pack, deleted } of [...unsaved.values()]) {
    if (deleted) savePack(pack, true);
    else keepPack(pack);
  }
  announce("");
  show();
}

nameBox.addEventListener("input", () => change("set", { name: nameBox.value }));
byId("show-packs").addEventListener("click", () => toggle(Boolean(byId("packs").hidden)));
byId("new-pack").addEventListener("click", () => {
  startWith("startNew");
  toggle(false);
});
// The next pack's Delete moves under the finger.
ignoreSecondTaps(byId("pack-list"));
byId("empty-deleted").addEventListener("click", emptyDeleted);
onChange(show);
onChangeElsewhere(show);
