// The “My packs” panel: opening, naming, copying, deleting and restoring.

import { PAGE_WORDS, t } from "../../../../messages/js/messages.js";
import { element, find } from "../../../../basics/js/dom.js";
import { erasePictures } from "../../shared/device-pictures.js";
import { button } from "../../../../basics/js/buttons.js";
import { confirmed } from "../../../../basics/js/dialogs.js";
import { byId } from "../../shared/forms.js";
import { announce } from "../notice.js";
import { nameOf, newId, startOf, versionOf } from "./my-packs.js";
import { onChangeElsewhere } from "../../../../basics/js/storage.js";
import { ignoreSecondTaps } from "../../../../basics/js/taps.js";

/** @import { SavedPack } from "./my-packs.js" */
/** @import { OpenPack } from "./open-pack.js" */

const WHEN = new Intl.DateTimeFormat(PAGE_WORDS.bundle.locales, {
  dateStyle: "medium",
  timeStyle: "short",
});

const WORDS_SHOWN = 12;

/** @param {SavedPack} pack */
const dateOf = (pack) => versionOf(pack)?.when ?? pack.saved;

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} text The visitor's own, in any script.
 */
const line = (tag, className, text) =>
  Object.assign(element(tag, className, text), { dir: "auto" });

export class PacksPanel {
  /** @param {OpenPack} current */
  constructor(current) {
    this.current = current;
    const { form } = current;
    this.name = /** @type {HTMLInputElement} */ (byId("pack-name"));
    this.name.addEventListener("input", () => {
      form.extras.name = this.name.value;
      form.changed();
    });
    byId("show-packs").addEventListener("click", () => this.toggle(Boolean(byId("packs").hidden)));
    byId("new-pack").addEventListener("click", () => {
      const left = current.known;
      current.startNew();
      if (left.saved) current.offerBack(left, t("mine-left", { name: nameOf(left.form) }));
      this.toggle(false);
    });
    // The next pack's Delete moves under the finger.
    ignoreSecondTaps(byId("pack-list"));
    byId("empty-deleted").addEventListener("click", () => this.emptyDeleted());
    form.onChange(() => this.show());
    form.node.addEventListener("noted", () => this.show());
    onChangeElsewhere(() => this.show());
  }

  /** @param {boolean} open */
  toggle(open) {
    byId("packs").hidden = !open;
    byId("show-packs").setAttribute("aria-expanded", `${open}`);
    this.show();
  }

  show() {
    if (byId("packs").hidden) return;
    const { current, name } = this;
    const all = current.all().sort((a, b) => dateOf(b) - dateOf(a));
    const [kept, deleted] = [false, true].map((is) => all.filter((one) => !!one.deleted === is));
    const hadFocus = byId("packs").contains(document.activeElement);
    byId("pack-list").replaceChildren(...kept.map((pack) => this.row(pack)));
    byId("no-packs").hidden = kept.length > 0;
    byId("deleted-list").replaceChildren(...deleted.map((pack) => this.deletedRow(pack)));
    byId("deleted").hidden = !deleted.length;
    find(byId("deleted"), "summary").textContent = t("mine-deleted-heading", {
      count: deleted.length,
    });
    if (name.value !== current.form.extras.name) name.value = current.form.extras.name;
    name.placeholder = nameOf(current.form.snapshot());
    if (hadFocus && !byId("packs").contains(document.activeElement)) byId("packs").focus();
  }

  /** @param {SavedPack} pack */
  label(pack) {
    const version = versionOf(pack);
    const how = !version ? "edited" : version.fromFile ? "opened" : "downloaded";
    const when = t("mine-when", { how, when: WHEN.format(dateOf(pack)) });
    const about = [...(version?.codes ?? []), pack.id === this.current.id && t("mine-open-now")];
    const [name, words] = [nameOf(pack.form), startOf(pack.form, WORDS_SHOWN)];
    // One week's title is often the next one's too, so the words show as well.
    const isUnnamed = !pack.form.extras?.name && !pack.form.values.title;
    const heading = isUnnamed
      ? [line("strong", "", words || name)]
      : [line("strong", "", name), line("small", "", words)];
    return [...heading, element("small", "meta", [when, ...about].filter(Boolean).join(" · "))];
  }

  /** @param {SavedPack} pack */
  row(pack) {
    const open = button("", "pack-name", () => {
      this.current.open(pack);
      announce("");
      this.toggle(false);
      byId("show-packs").focus();
    });
    open.append(...this.label(pack));
    open.setAttribute("aria-current", `${pack.id === this.current.id}`);
    const copy = button(t("mine-duplicate"), "link", () => this.duplicate(pack));
    const remove = button(t("mine-delete"), "link", () => this.delete(pack));
    return element("li", "", open, element("span", "pack-actions", copy, remove));
  }

  /** @param {SavedPack} pack */
  deletedRow(pack) {
    const restore = button(t("mine-restore"), "link", () => this.current.open(pack));
    return element("li", "", element("span", "pack-name", ...this.label(pack)), restore);
  }

  /** @param {SavedPack} pack */
  duplicate(pack) {
    const { current } = this;
    const name = t("mine-copy-name", { name: nameOf(pack.form) });
    current.open({ ...pack, id: newId(), saved: 0 });
    // The copy is not what was downloaded, so its words may change freely, and it is another event.
    Object.assign(current.form.extras, { name, downloaded: null, borrowedSeed: true });
    current.form.changed();
  }

  /** @param {SavedPack} pack */
  delete(pack) {
    const { current } = this;
    const wasOpen = pack.id === current.id;
    const deleted = current.keep(pack.id, pack.form, true);
    if (wasOpen) current.startNew();
    this.show();
    const run = () => {
      if (wasOpen) current.open(deleted);
      else current.keep(pack.id, pack.form);
      this.show();
    };
    announce(t("mine-deleted", { name: nameOf(pack.form) }), { label: t("mine-undo"), run });
  }

  async emptyDeleted() {
    const { current } = this;
    const asked = current.all().filter((pack) => pack.deleted);
    const title = t("mine-erase-question", { count: asked.length });
    const names = asked.map((pack) =>
      line("li", "", `${nameOf(pack.form)} · ${WHEN.format(dateOf(pack))}`),
    );
    const details = [element("ul", "", ...names), element("p", "", t("mine-erase-about"))];
    if (!(await confirmed({ title, yes: t("mine-erase"), no: t("mine-keep") }, ...details))) return;
    // Another tab may have restored one meanwhile.
    const deleted = asked.filter(({ id }) => current.find(id)?.deleted);
    for (const { id } of deleted) current.erase(id);
    const forms = [current.form, ...current.all().map((pack) => pack.form)];
    const inUse = new Set(forms.map(({ extras }) => extras?.folder));
    for (const { form } of deleted) {
      if (form.extras && !inUse.has(form.extras.folder)) erasePictures(form.extras.folder);
    }
    // There may be room now for what storage refused.
    for (const pack of [...current.unkept.values()]) {
      const kept = current.keep(pack.id, pack.form, pack.deleted);
      if (pack.id === current.id) current.adopt(kept);
    }
    announce("");
    this.show();
  }
}
