// The maker's form, to and from a draft. Its controls follow from the declared keys.

import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import DECLARED from "../../../packs/js/declared.js";
import { fromFormat1 } from "../../../packs/js/draft/version-1.js";
import { checkedDraft, defaultsFor, newDraft, readDraft } from "../../../packs/js/draft/draft.js";
import { accepts, camelCase, isYesOrNo, readValue } from "../../../packs/js/draft/keys.js";
import { readList } from "../../../packs/js/lists/lists.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { PackRefusal } from "../../../packs/js/model.js";
import { SITE_PICTURE, isEmoji } from "../../../packs/js/picture-files.js";
import { freeSetting, hasNoCenter, takesAuto } from "../../../packs/js/draft/settle.js";
import { find, findAll } from "../../../basics/js/dom.js";
import { classSize, rememberClassSize } from "../shared/class-size.js";
import { RULE_KEYS, rulesOf, unlessUsual, withChange, withRules } from "../shared/draft-rules.js";
import { Form } from "../shared/forms.js";
import { joinEntries, splitEntries } from "./entries.js";
import { offerLanguages, showLanguages } from "./languages.js";
import { newExtras } from "./saving/my-packs.js";

/** @import { Key, Written } from "../../../packs/js/declared.js" */
/** @import { Draft } from "../../../packs/js/draft/draft.js" */
/** @import { Snapshot } from "./saving/my-packs.js" */

const { kinds: KINDS, grid: GRID } = DECLARED;
/** The settings with one control each. "free" has two. */
const CONTROLLED = Object.entries(DECLARED.settings).filter(
  ([name]) => name !== "free" && document.querySelector(`#maker [name=${camelCase(name)}]`),
);
/** These belong to one list, though their controls are folded away. */
const OF_THE_LIST = ["caller", "language", "show"];

/**
 * A value that was read, as its control shows it.
 * @param {Key} key
 * @param {any} value
 */
function shown(key, value = "") {
  if (key.type === "yes_no") return Boolean(value);
  if (!Array.isArray(value)) return `${value}`;
  if (key.type !== "header") return value.join(", ");
  if (!value.length) return "no";
  return value.join(value.every((label) => [...label].length === 1) ? "" : ", ");
}

/** @param {Record<string, Written>} values @returns {Record<string, Written>} */
const withoutEmpty = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ""));

/**
 * Each setting's default. An evening plans one game for each round.
 * @param {string} kind
 * @param {Draft} draft
 * @returns {Record<string, any>}
 */
const usualFor = (kind, { rounds }) => ({
  ...defaultsFor(kind),
  ...(Array.isArray(rounds) && rounds.length > 0 && { games: 1 }),
});

export class MakerForm extends Form {
  /** @param {HTMLElement} node */
  constructor(node) {
    super(node);
    /** The draft that was opened. It supplies what has no named control, such as rules and rounds. */
    this.opened = newDraft();
    this.kind = readDraft(this.opened).kind;
    this.extras = newExtras();
    /** @type {{of: string, list: ReturnType<typeof readList>} | null} */
    this.lastRead = null;
    node.addEventListener("input", () => this.followKind());
    this.control("cards").addEventListener("input", () => this.keepClassSize());
    offerLanguages(this);
  }

  /** Says that a script has edited the pack, as typing would. */
  changed() {
    this.node.dispatchEvent(new Event("input"));
  }

  /** Says that there is something to save, and nothing to draw again. */
  changedQuietly() {
    this.node.dispatchEvent(new Event("noted"));
  }

  /** Says that the form holds another pack, and nothing new to save. */
  switched() {
    this.node.dispatchEvent(new Event("switched"));
  }

  /** @param {() => unknown} listener */
  onChange(listener) {
    for (const type of ["input", "switched"]) this.node.addEventListener(type, listener);
  }

  /**
   * Changes a round, or the pack's own rules if it has none.
   * @param {number} round An index.
   * @param {Draft} change
   */
  changeRules(round, change) {
    const keepsLine = change.pattern === "line" && this.takesAuto();
    const kept = { ...unlessUsual(change, this.kind), ...(keepsLine && { pattern: "line" }) };
    this.opened = withRules(this.opened, round, kept);
  }

  /** Whether the list is so short that a line must be named to be played for. */
  takesAuto() {
    try {
      return takesAuto(this.read());
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** For a change that may start or end an evening. @param {Draft} opened */
  setOpened(opened) {
    const [was, now] = [this.opened, opened].map((draft) => usualFor(this.kind, draft).games);
    if (this.number("games") === was) this.set({ games: now });
    this.opened = opened;
  }

  /** The keys that came with the opened pack and are not in plain view. */
  carried() {
    const controlled = [
      "free",
      "header_was",
      "rounds",
      "removed_rounds",
      ...RULE_KEYS,
      ...CONTROLLED.map(([name]) => name),
    ];
    return Object.keys(DECLARED.settings).filter((name) =>
      name === "caller"
        ? name in this.opened && !this.ticked(name)
        : name in this.opened && !controlled.includes(name),
    );
  }

  /** Gives a key of the opened pack its default again. @param {string} name */
  drop(name) {
    if (!(name in this.opened)) return;
    delete this.opened[name];
    const usual =
      name === "language"
        ? PAGE_WORDS.language
        : shown(DECLARED.settings[name], defaultsFor(this.kind)[name]);
    if (this.control(camelCase(name))) this.set({ [camelCase(name)]: usual });
  }

  /** Forgets what was true only of the list that has been typed over. */
  dropInherited() {
    for (const name of [...this.carried(), ...OF_THE_LIST]) this.drop(name);
    const pictures = this.extras.pictures.filter(({ picture }) => !SITE_PICTURE.test(picture));
    Object.assign(this.extras, { pictures, columns: [], header: false, name: "", listTitle: "" });
    this.set({ only: "" });
    if (this.opened.pattern === "line") delete this.opened.pattern;
  }

  /**
   * The automatic choices say what they come to.
   * @param {import("../../../packs/js/model.js").Pack} pack
   */
  showAutomatic({ rows, columns, free }) {
    // The usual grid is left out of the draft, and so gives way to a smaller one for a short list.
    const usual = `${DECLARED.settings.grid.default}`;
    const grid = this.text("grid") === usual ? `${rows}x${columns}` : "none";
    const givesWay = defaultsFor(this.kind).grid === usual;
    const label = givesWay ? t("making-grid-fitted", { grid }) : usual;
    find(this.control("grid"), `[value="${usual}"]`).textContent = label;
    const outcome = this.text("free") !== "auto" ? "unknown" : free ? "yes" : "no";
    find(this.control("free"), "[value=auto]").textContent = t("making-free-auto", { outcome });
  }

  /** The box of words as the list reader sees it. Throws its Refusal. */
  list() {
    const text = KINDS[this.kind].traits.typed ? this.control("words").value : "";
    const { columns, header } = this.extras;
    const of = JSON.stringify([text, columns, header]);
    if (this.lastRead?.of !== of) this.lastRead = { of, list: readList(text, { columns, header }) };
    return this.lastRead.list;
  }

  /** The picture files that the pack names, its logo among them. @returns {string[]} */
  pictureFiles() {
    let entries = KINDS[this.kind].traits.typed ? this.extras.pictures : [];
    try {
      entries = [...this.list().entries, ...entries];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const names = [...entries.map((entry) => entry.picture), this.text("logo")];
    return [...new Set(names.filter((name) => name && !isEmoji(name)))];
  }

  /** Shows the chosen kind's controls, and gives it its own defaults where none was changed. */
  followKind() {
    const kind = this.text("kind");
    const [before, after] = [defaultsFor(this.kind), defaultsFor(kind)];
    for (const [name, key] of CONTROLLED) {
      const [was, now] = [shown(key, before[name]), shown(key, after[name])];
      if (was !== now && this.typed(camelCase(name), key) === was)
        this.set({ [camelCase(name)]: now });
    }
    this.kind = kind;
    for (const part of findAll(this.node, "[data-kind]")) {
      part.hidden = !part.dataset.kind?.split(" ").includes(kind);
    }
  }

  /** @param {string} control @param {Key} key */
  typed(control, key) {
    return key.type === "yes_no" ? this.ticked(control) : this.text(control);
  }

  /**
   * A control's value as a pack file would have it.
   * @param {string} control
   * @param {Key} key
   * @param {string} path
   * @returns {Written}
   */
  written(control, key, path) {
    const typed = this.typed(control, key);
    if (!typed || !["whole", "choice", "list"].includes(key.type)) return typed;
    const numbers = key.type === "list" && key.each.type === "whole";
    return readValue(numbers ? `${typed}`.replaceAll(" ", ",") : typed, key, path);
  }

  /** The settings that differ from the kind's defaults. */
  readSettings() {
    const usual = usualFor(this.kind, this.opened);
    const { kind, given } = readDraft(this.opened);
    const draft = { ...this.opened };
    for (const name of [kind, "free"]) delete draft[name];
    for (const [name, key] of CONTROLLED) {
      const typed = this.typed(camelCase(name), key);
      const unused = KINDS[this.kind].traits.fixedGrid && GRID.keys.includes(name);
      if (unused || typed === "" || typed === shown(key, usual[name])) delete draft[name];
      // A control cannot spell out every value, such as a header's label with a comma, so one that was left
      // alone keeps what was opened.
      else if (!(given[name] instanceof Object && typed === shown(key, given[name]))) {
        draft[name] = this.written(camelCase(name), key, name);
      }
    }
    // On an English page, English is what a pack gets without asking.
    const unasked = PAGE_WORDS.language === "en" && !given.host_language;
    if (unasked && draft.host_language === "en") delete draft.host_language;
    return draft;
  }

  /** @param {Record<string, Key>} keys The keys within the kind's own. */
  readGroup(keys) {
    /** @type {Record<string, Written>} */
    const values = {};
    for (const [name, key] of Object.entries(keys)) {
      const path = `${this.kind}.${name}`;
      const replaced = Object.keys(keys).some(
        (other) => keys[other].instead_of === name && this.text(`${this.kind}.${other}`),
      );
      if (!replaced) values[name] = this.written(path, key, path);
    }
    return withoutEmpty(values);
  }

  /** Throws a Refusal where a value cannot be used. */
  read() {
    const { key, traits } = KINDS[this.kind];
    const list = this.list();
    const title = list.title || this.extras.listTitle || t("key-title-hint");
    this.control("title").placeholder = title;
    const draft = { title, ...this.readSettings() };
    const contents = traits.typed
      ? joinEntries(list.entries, this.extras)
      : key.type === "group"
        ? this.readGroup(key.keys)
        : key.choices[0];
    Object.assign(draft, { [this.kind]: contents });
    if (!traits.fixedGrid) {
      const text = this.text("freeText") || GRID.freeText;
      if (isYesOrNo(text)) throw new PackRefusal("free", "pack-free-text", { text });
      Object.assign(draft, freeSetting(draft, this.text("free"), text));
    }
    return checkedDraft(draft);
  }

  /** @param {Draft} draft */
  write(draft) {
    const { kind, traits, given, settings, contents } = readDraft(draft);
    const [paper, ink] = [this.text("paper"), this.text("ink")];
    this.node.reset();
    this.opened = withChange(draft, {
      ...unlessUsual(rulesOf(draft), kind),
      ...(draft.pattern === "line" && takesAuto(draft) && { pattern: "line" }),
      ...(traits.typed && { [kind]: [] }),
    });
    this.kind = kind;
    const { words, ...held } = splitEntries(traits.typed ? contents : []);
    this.extras = { ...newExtras(), ...held };
    for (const [name, key] of CONTROLLED)
      this.set({ [camelCase(name)]: shown(key, settings[name]) });
    this.set({
      kind,
      games: given.games ?? usualFor(kind, draft).games,
      paper,
      ink,
      words,
      free: "free" in given ? (given.free ? "yes" : "no") : "auto",
      freeText: typeof given.free === "string" ? given.free : "",
    });
    showLanguages(this, { language: settings.language, hostLanguage: settings.host_language });
    if (settings.title === t("key-title-hint")) this.set({ title: "" });
    if (!this.text("theme")) this.set({ theme: defaultsFor(kind).theme });
    const own = KINDS[kind].key;
    for (const [name, key] of Object.entries(own.type === "group" ? own.keys : {})) {
      this.set({ [`${kind}.${name}`]: shown(key, contents[name]) });
    }
    this.followKind();
  }

  clear() {
    this.write(newDraft());
    showLanguages(this, {});
    this.useClassSize();
  }

  /** A class's size is the teacher's, and an event's is its own. */
  isForAClass() {
    return !this.opened.rounds && !this.opened.prize;
  }

  /** Makes a card for each player, if the visitor has said how many there are. */
  useClassSize() {
    if (classSize() && this.isForAClass()) this.set({ cards: classSize() });
  }

  keepClassSize() {
    if (this.isForAClass()) rememberClassSize(this.number("cards"));
  }

  /** Everything as typed, usable or not, so that a reload loses nothing. @returns {Snapshot} */
  snapshot() {
    const controls = /** @type {HTMLInputElement[]} */ (
      findAll(this.node, "[name]:not([name=paper])")
    );
    const values = controls.map(({ name, type, checked }) => [
      name,
      type === "checkbox" ? checked : this.control(name).value,
    ]);
    const { opened, extras } = this;
    return structuredClone({ format: 3, opened, values: Object.fromEntries(values), extras });
  }

  /** @param {Snapshot} snapshot */
  restore({ format, opened, values, extras }) {
    this.write(format === 1 ? fromFormat1(opened) : opened);
    // A saved form has its words apart, so `write` cannot tell whether they need a line named.
    if (opened.pattern === "line") this.opened.pattern = "line";
    Object.assign(this.extras, structuredClone(extras));
    // Earlier forms had a control for each of these. A pack's own pattern was "own" there.
    for (const name of ["pattern", "length"]) {
      if (values[name] && !this.opened.stages && accepts(DECLARED.settings[name], values[name]))
        this.opened = withChange(
          this.opened,
          unlessUsual({ [name]: values[name] }, `${values.kind}`),
        );
    }
    this.set(Object.fromEntries(Object.entries(values).filter(([name]) => this.control(name))));
    showLanguages(this, { ...values, language: values.language || this.text("language") || "en" });
    this.kind = this.text("kind");
    this.followKind();
    if (format === 1) this.dropImpossibleFree();
  }

  /** Format 1 left the free square out where the grid had no center. */
  dropImpossibleFree() {
    try {
      if (hasNoCenter(this.read())) this.set({ free: "no" });
    } catch (error) {
      // The form is kept as it was typed, and the maker shows what is wrong with it.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
