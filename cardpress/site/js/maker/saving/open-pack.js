// The pack that this tab has open: saving it at each change, and living beside other tabs.

import { t } from "../../../../messages/js/messages.js";
import { byId, tell } from "../../shared/forms.js";
import { announce } from "../notice.js";
import { setSeed } from "../seed.js";
import { adoptOldDrafts, upgradeFormat2 } from "./upgrade.js";
import {
  contentOf,
  erasePack,
  keyOfPack,
  nameOf,
  newId,
  replacesList,
  savePack,
  savedPack,
  savedPacks,
  versionOf,
} from "./my-packs.js";
import { onChangeElsewhere, storageIsOn } from "../../../../basics/js/storage.js";

/** @import { MakerForm } from "../form.js" */
/** @import { Downloaded, SavedPack, Snapshot } from "./my-packs.js" */

export class OpenPack {
  /** @param {MakerForm} form */
  constructor(form) {
    this.form = form;
    /** The pack as this tab last opened or saved it. A new one has `saved: 0`. @type {SavedPack} */
    this.known = { id: newId(), saved: 0, form: form.snapshot() };
    /**
     * Packs that storage refused, so that they can still be opened.
     * @type {Map<string, SavedPack>}
     */
    this.unkept = new Map();
    for (const type of ["input", "noted"]) form.node.addEventListener(type, () => this.edited());
    onChangeElsewhere((key) => key === keyOfPack(this.id) && this.changedElsewhere());
    addEventListener("pageshow", ({ persisted }) => persisted && this.changedElsewhere());
    addEventListener("beforeunload", (event) => this.unkept.size && event.preventDefault());
  }

  get id() {
    return this.known.id;
  }

  /** The newest first, deleted ones included. */
  all() {
    const kept = savedPacks().filter(({ id }) => !this.unkept.has(id));
    return [...this.unkept.values(), ...kept].sort((a, b) => b.saved - a.saved);
  }

  /** @param {string} id */
  find(id) {
    return this.unkept.get(id) ?? savedPack(id);
  }

  /** Opens what this tab had before a reload, or else the pack that was changed last. */
  resume() {
    upgradeFormat2();
    const [latest, earlier] = adoptOldDrafts();
    for (const pack of [earlier, latest]) if (pack && !pack.saved) this.keep(pack.id, pack.form);
    const packs = this.all().filter(({ deleted }) => !deleted);
    const wanted = latest?.id ?? history.state?.pack;
    const pack = wanted ? packs.find(({ id }) => id === wanted) : packs[0];
    if (pack) this.open(pack);
    else this.startNew();
    if (earlier) this.offerBack(earlier, t("mine-left", { name: nameOf(earlier.form) }));
    if (!storageIsOn()) tell(byId("storage-problem"), t("mine-storage-off"));
  }

  /** @param {SavedPack} pack */
  open(pack) {
    try {
      this.form.restore(pack.form);
    } catch {
      // Settings that this version cannot read are no reason to lose the words.
      this.form.restore({ ...pack.form, format: 3, opened: { title: "-", words: [] } });
    }
    const kept = pack.deleted ? this.keep(pack.id, pack.form) : pack;
    // An earlier release's form had other controls, which must not count as an edit.
    this.adopt({ ...kept, form: this.form.snapshot() });
    this.form.switched();
  }

  /** It is saved at its first change. */
  startNew() {
    this.form.clear();
    setSeed(this.form, null);
    this.adopt({ id: newId(), saved: 0, form: this.form.snapshot() });
    this.form.switched();
  }

  /**
   * Opens what `fill` puts in the form as a pack of its own, and offers the way back.
   * @param {() => void} fill
   */
  startWith(fill) {
    const left = this.known;
    this.startNew();
    fill();
    const form = this.form.snapshot();
    const same = this.all().find(
      (pack) =>
        !pack.deleted &&
        !this.form.pictureFiles().length &&
        contentOf(pack.form) === contentOf(form),
    );
    this.open(same ?? this.keep(this.id, form));
    if (!form.extras?.borrowedSeed) this.form.extras.borrowedSeed = false;
    if (left.saved && left.id !== this.id) {
      this.offerBack(left, t("mine-left", { name: nameOf(left.form) }));
    }
  }

  /** @param {SavedPack} pack */
  adopt(pack) {
    if (history.state?.pack !== pack.id) history.replaceState({ pack: pack.id }, "");
    this.known = pack;
  }

  /** @param {SavedPack} pack @param {string} message */
  offerBack(pack, message) {
    const run = () => this.open(this.find(pack.id) ?? pack);
    announce(message, { label: t("mine-bring-back"), run });
  }

  /**
   * Saves a form, or says that it cannot.
   * @param {string} id
   * @param {Snapshot} form
   * @returns {SavedPack}
   */
  keep(id, form, deleted = false) {
    const pack = savePack(id, form, deleted);
    if (pack) this.unkept.delete(id);
    else this.unkept.set(id, { id, saved: Date.now(), form, deleted });
    const problem = t(storageIsOn() ? "mine-storage-full" : "mine-storage-off");
    tell(byId("storage-problem"), this.unkept.size ? problem : "");
    return pack ?? /** @type {SavedPack} */ (this.unkept.get(id));
  }

  /** @param {string} id */
  erase(id) {
    erasePack(id);
    this.unkept.delete(id);
  }

  /** A tab that was asleep may have missed another's change, which it must not write over. */
  isOvertaken() {
    return (savedPack(this.id)?.saved ?? 0) > this.known.saved;
  }

  /** An edit to a version, or another list, is saved as a new pack, and the one before stays. */
  edited() {
    const { form, known } = this;
    const replaced = replacesList(known.form, form.snapshot());
    if (replaced) form.dropInherited();
    const version = versionOf(known);
    const changesVersion = version && contentOf(form.snapshot()) !== contentOf(known.form);
    // Undo can bring back a form from before the download.
    if (version) form.extras.downloaded = version;
    const overtaken = !replaced && !changesVersion && this.isOvertaken();
    const id = replaced || changesVersion || overtaken ? newId() : this.id;
    this.adopt(this.keep(id, form.snapshot()));
    if (replaced) this.offerBack(known, t("mine-list-replaced"));
    if (overtaken) announce(t("mine-changed-elsewhere"));
  }

  /**
   * Makes the open pack a version. If its edits came to nothing, it is the earlier version again.
   * @param {Omit<Downloaded, "id">} facts
   */
  keepAsVersion(facts) {
    const { form } = this;
    const earlier = form.extras.downloaded && this.find(form.extras.downloaded.id);
    const isEarlier = earlier && contentOf(earlier.form) === contentOf(form.snapshot());
    const overtaken = this.isOvertaken();
    const id = isEarlier ? earlier.id : overtaken ? newId() : this.id;
    const first = (isEarlier && versionOf(earlier)) || versionOf(this.known);
    if (id !== this.id && !overtaken) this.erase(this.id);
    // A version keeps the date of its first download.
    const dated = first && !first.fromFile ? { when: first.when, fromFile: false } : {};
    form.extras.downloaded = { ...facts, ...dated, id };
    this.adopt(this.keep(id, form.snapshot()));
    form.changedQuietly();
  }

  /** Follows another tab's edits. If that tab types another list over this one, both are kept. */
  changedElsewhere() {
    const theirs = savedPack(this.id);
    if (!theirs || theirs.deleted || theirs.saved <= this.known.saved) return;
    if (!this.unkept.has(this.id) && !replacesList(this.known.form, theirs.form)) {
      this.open(theirs);
      return;
    }
    this.unkept.delete(this.id);
    this.adopt(this.keep(newId(), this.known.form));
    announce(t("mine-changed-elsewhere"));
  }
}
