// The maker's class list. The box and the table may hold a whole roster, so they are no part of the
// saved form: only the names that were taken go into its control `names`.

import { t } from "../../../messages/js/messages.js";
import { MOST_CARDS } from "../../../packs/js/draft/draft.js";
import { classRows, openClassList, readNames, writeNames } from "../../../packs/js/lists/names.js";
import { cellAt, usedColumns } from "../../../packs/js/lists/rows.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { element, find, findAll } from "../../../basics/js/dom.js";
import { chooseFiles } from "../../../basics/js/buttons.js";
import { byId, tell } from "../shared/forms.js";
import { encodingChoices } from "./encodings.js";
import { tableRow } from "./reading.js";

/** @import { ClassList } from "../../../packs/js/lists/names.js" */
/** @import { MakerForm } from "./form.js" */

const SHOWN_ROWS = 4;
const SHOWN_COLUMNS = 40;
const LISTED_LINES = 10;
/** Fewer names are a group, or a list that is being typed. */
const SMALLEST_CLASS = 10;

/**
 * Twin of `_summary` in packs/names.py.
 * @param {ClassList} list
 */
function summary({ rows, names, columnsLeftOut, linesLeftOut, shortened }) {
  if (!names.length) return rows.length ? t("names-none") : "";
  const count = linesLeftOut.length;
  const lines = linesLeftOut.slice(0, LISTED_LINES).join(", ") + (count > LISTED_LINES ? "…" : "");
  const parts = [
    t("names-taken", { count: names.length, name: names[0], columns: columnsLeftOut }),
  ];
  if (count) parts.push(t("names-lines-left-out", { count, lines }));
  if (shortened) parts.push(t("names-shortened", { count: shortened }));
  return parts.join(" ");
}

/**
 * Whether an edit leaves a line half typed, when "Ana ana@" may yet read as "Ana ana".
 * @param {Event} event
 */
const isKeystroke = (event) =>
  event instanceof InputEvent &&
  (event.isComposing || event.data?.length === 1 || event.inputType.startsWith("deleteContent"));

export class NamesBox {
  /** @param {MakerForm} form */
  constructor(form) {
    this.form = form;
    this.box = /** @type {HTMLTextAreaElement} */ (byId("class-list"));
    this.list = readNames([]);
    /** What the control held when this last read or wrote it. */
    this.saved = "";
    // These run before the form hears of the input.
    this.box.addEventListener("input", (event) => this.edited(/** @type {InputEvent} */ (event)));
    const finishTyping = () => this.save() && form.changedQuietly();
    this.box.addEventListener("blur", finishTyping);
    document.addEventListener("visibilitychange", finishTyping);
    form.node.addEventListener("switched", () => this.load());
    form.onChange(() => form.control("names").value !== this.saved && this.load());
    byId("swap-names").addEventListener("click", () => {
      this.choose(this.list.columns.toReversed());
      form.changed();
    });
    this.takeFiles();
  }

  /** @param {InputEvent} event */
  edited(event) {
    const keptAll = this.saved && this.box.value.includes(this.saved);
    this.readBox();
    this.setCards();
    if (!isKeystroke(event) || !this.box.value) this.save();
    // A pasted roster moves to the table, and the box shows what will be printed.
    const { names, columnsLeftOut, linesLeftOut, shortened } = this.list;
    const isRoster = names.length && (columnsLeftOut || linesLeftOut.length || shortened);
    if (event.inputType === "insertFromPaste" && isRoster && !keptAll) this.box.value = this.saved;
  }

  /** Shows the names of the pack that is now in the form. */
  load() {
    this.box.value = this.saved = this.form.control("names").value;
    this.readBox();
    this.box.value = writeNames(this.list.names);
    this.save();
  }

  /** Whether the names had changed. */
  save() {
    const before = this.saved;
    this.saved = writeNames(this.list.names);
    this.form.set({ names: this.saved });
    return this.saved !== before;
  }

  /** A class list sets the number of cards, which can then be changed. */
  setCards() {
    const { length } = this.list.names;
    if (!length) return;
    this.form.set({ cards: Math.min(length, MOST_CARDS) });
    if (length >= SMALLEST_CLASS) this.form.keepClassSize();
  }

  readBox() {
    tell(byId("names-problem"), "");
    try {
      this.show(readNames(classRows(this.box.value)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.show(readNames([]));
      tell(byId("names-problem"), error.message);
    }
  }

  /**
   * Takes the names from other columns, or from other rows. They replace the text in the box, so
   * that an edit there starts from them.
   * @param {number[] | undefined} columns
   */
  choose(columns, rows = this.list.rows) {
    this.show(readNames(rows, columns));
    this.setCards();
    this.save();
    this.box.value = this.saved;
  }

  /** @param {ClassList} list */
  show(list) {
    this.list = list;
    const { header, body, columns } = list;
    const [holder, used] = [byId("name-columns"), usedColumns(body).slice(0, SHOWN_COLUMNS)];
    tell(byId("names-taken"), summary(list));
    byId("names-taken").classList.toggle("enough", list.names.length > 0);
    holder.hidden = used.length < 2;
    byId("swap-names").hidden = columns.length < 2;
    const focused = findAll(holder, "input").findIndex((tick) => tick.matches(":focus"));
    const ticks = used.map((at) => this.tick(at, header ? cellAt(header, at).text : ""));
    const rows = body.slice(0, SHOWN_ROWS).map((row) => {
      const cells = used.map((at) =>
        element("span", columns.includes(at) ? "" : "left-out", cellAt(row, at).text),
      );
      return tableRow("td", cells);
    });
    find(holder, "table").replaceChildren(
      element("thead", "", tableRow("th", ticks)),
      element("tbody", "", ...rows),
    );
    findAll(holder, "input")[focused]?.focus();
  }

  /**
   * @param {number} column
   * @param {string} header
   */
  tick(column, header) {
    const { columns } = this.list;
    const checked = columns.includes(column);
    const tick = Object.assign(element("input"), { type: "checkbox", checked });
    const changed = checked ? columns.filter((at) => at !== column) : [...columns, column];
    tick.addEventListener("input", () => this.choose(changed));
    const label = header || t("names-column", { number: `${column + 1}` });
    return element("label", "tick", tick, element("span", "", label));
  }

  /** Elsewhere on the page, a dropped or pasted file is a word list, which is saved whole. */
  takeFiles() {
    chooseFiles(byId("open-class-list"), byId("class-list-file"), ([file]) => this.open(file));
    /**
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    const take = (event, data) => {
      const file = data?.files[0];
      // Spreadsheets put a picture of the cells on the clipboard, beside their text.
      if (!file || file.type.startsWith("image/")) return;
      event.preventDefault();
      event.stopPropagation();
      byId("drop").hidden = true;
      this.open(file);
    };
    this.box.addEventListener("paste", (event) => take(event, event.clipboardData));
    const onDrop = (/** @type {DragEvent} */ event) => {
      // The page's own drop target covers the box.
      const under = document.elementsFromPoint(event.clientX, event.clientY);
      if (under.includes(byId("names"))) take(event, event.dataTransfer);
    };
    addEventListener("drop", onDrop, { capture: true });
  }

  /** @param {File} file */
  async open(file, encoding = "") {
    const [problem, { name }] = [byId("names-problem"), file];
    try {
      const { rows, warnings } = await openClassList(file, encoding);
      const notes = warnings.map(({ message }) => t("mine-about-file", { name, problem: message }));
      tell(problem, notes.join(" "));
      this.choose(undefined, rows);
      this.form.changed();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "list-unknown-encoding") {
        const choices = await encodingChoices(file, (chosen) => this.open(file, chosen));
        tell(problem, t("mine-choose-encoding", { name }));
        problem.append(choices);
      } else tell(problem, t("mine-in-file", { name, problem: error.message }));
    }
  }
}
