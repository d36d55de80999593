// The maker's form, to and from a draft.

import { checkedDraft, newDraft } from "../../packs/js/draft.js";
import { readList, writeList } from "../../packs/js/lists.js";
import { Refusal } from "../../packs/js/model.js";
import { findAll } from "../../printing/js/dom.js";
import { Form } from "./forms.js";
import { patternValue, withPattern } from "./opening.js";

/** @import { Draft } from "../../packs/js/draft.js" */

const TEXTS = /** @type {const} */ (["kind", "title", "theme", "grid", "free", "length", "show"]);
const NUMBERS = /** @type {const} */ (["cards", "games", "perPage"]);
const TICKS = /** @type {const} */ (["caller", "nameLine"]);

/** What suits each kind, until the user chooses otherwise. @param {string} kind */
const usual = (kind) => ({
  grid: kind === "fractions" || kind === "arithmetic" || kind === "clocks" ? "auto" : "5x5",
  perPage: kind === "tickets" ? 6 : 2,
  length: kind === "numbers" || kind === "tickets" ? "natural" : "long",
  theme: { words: "classroom", numbers: "classic", tickets: "classic" }[kind] ?? "math",
});

/** The same rule as the "header" key. @param {string} text */
function readHeader(text) {
  if (!text) return null;
  if (/^(no|none|false|off)$/i.test(text)) return [];
  return /[ ,]/.test(text) ? text.split(text.includes(",") ? /, ?/ : " ") : [...text];
}

/** @param {string[] | null} labels */
function writeHeader(labels) {
  if (!labels?.length) return labels ? "no" : "";
  return labels.join(labels.every((label) => [...label].length === 1) ? "" : ", ");
}

export class MakerForm extends Form {
  /** @param {HTMLElement} node */
  constructor(node) {
    super(node);
    /** The draft that was opened. It supplies what the form has no control for. */
    this.opened = newDraft();
    this.kind = "words";
    node.addEventListener("input", () => this.followKind());
  }

  followKind() {
    const kind = this.text("kind");
    if (kind !== this.kind) {
      const before = Object.entries(usual(this.kind));
      const untouched = before
        .filter(([name, value]) => this.text(name) === `${value}`)
        .map(([name]) => name);
      this.set(
        Object.fromEntries(
          Object.entries(usual(kind)).filter(([name]) => untouched.includes(name)),
        ),
      );
    }
    this.kind = kind;
    for (const part of findAll(this.node, "[data-kind]"))
      part.hidden = !part.dataset.kind?.includes(kind);
  }

  /** The current kind's own controls, by key. */
  optionControls() {
    const controls = /** @type {HTMLInputElement[]} */ (
      findAll(this.node, `[name^="${this.kind}."]`)
    );
    return controls.map((control) => ({ key: control.name.split(".")[1], control }));
  }

  readOptions() {
    /** @type {Record<string, unknown>} */
    const options = {};
    for (const { key, control } of this.optionControls()) {
      const { name, type, value } = control;
      if (type === "checkbox") options[key] = control.checked;
      else if (type === "number" || key === "step") options[key] = this.number(name);
      else if (key !== "denominators") options[key] = value;
      else if (value.trim())
        options[key] = value
          .split(/[\s,]+/)
          .filter(Boolean)
          .map(Number);
    }
    if (options.denominators) delete options.max_denominator;
    return options;
  }

  /** Throws a Refusal where a value cannot be used. */
  read() {
    const list = readList(this.kind === "words" ? this.control("words").value : "");
    const freeText = this.text("freeText") || "FREE";
    if (/^(yes|no|on|off|true|false)$/i.test(freeText)) {
      throw new Refusal(
        `In a pack file, “${freeText}” would switch the free square on or off. Try “${freeText}!”.`,
      );
    }
    const header = this.text("header");
    const draft = checkedDraft({
      ...withPattern(this.opened, this.text("pattern") || patternValue(this.opened)),
      ...Object.fromEntries([
        ...TEXTS.map((name) => [name, this.text(name)]),
        ...NUMBERS.map((name) => [name, this.number(name)]),
        ...TICKS.map((name) => [name, this.ticked(name)]),
      ]),
      title: this.text("title") || list.title,
      words: list.entries.map(({ text, clue, sentence, picture }) => ({
        text,
        clue,
        sentence,
        picture,
      })),
      options: this.readOptions(),
      header: header === writeHeader(this.opened.header) ? this.opened.header : readHeader(header),
      language: this.text("language") || "en",
      freeText,
    });
    return { draft, warnings: list.warnings };
  }

  /** @param {Draft} draft */
  write(draft) {
    const paper = this.text("paper");
    this.node.reset();
    this.opened = draft;
    this.kind = draft.kind;
    this.offer("pattern", [[patternValue(draft), draft.pattern.name]]);
    this.set({
      ...Object.fromEntries([...TEXTS, ...NUMBERS, ...TICKS].map((name) => [name, draft[name]])),
      words: writeList(draft.words),
      header: writeHeader(draft.header),
      freeText: draft.freeText === "FREE" ? "" : draft.freeText,
      language: draft.language,
      paper,
    });
    if (!this.text("theme")) this.set({ theme: usual(draft.kind).theme });
    const options = /** @type {Record<string, unknown>} */ ({ by_column: false, ...draft.options });
    for (const { key, control } of this.optionControls()) {
      if (key in options) this.set({ [control.name]: options[key] });
    }
    this.followKind();
  }

  /** Everything as typed, usable or not, so that a reload loses nothing. */
  snapshot() {
    const controls = /** @type {HTMLInputElement[]} */ (
      findAll(this.node, "[name]:not([name=paper])")
    );
    const values = controls.map(({ name, type, checked }) => [
      name,
      type === "checkbox" ? checked : this.control(name).value,
    ]);
    return { format: 1, opened: { ...this.opened, words: [] }, values: Object.fromEntries(values) };
  }

  /** @param {ReturnType<MakerForm["snapshot"]>} snapshot */
  restore({ opened, values }) {
    this.write(checkedDraft(opened));
    this.offer("pattern", [[values.pattern, values.pattern]]);
    this.set(Object.fromEntries(Object.entries(values).filter(([name]) => this.control(name))));
    this.kind = this.text("kind");
    this.followKind();
  }
}
