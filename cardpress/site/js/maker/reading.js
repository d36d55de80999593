// Shows how the list was read, as a table whose columns can be given other roles, and its warnings.

import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import DIALECTS from "../../../packs/js/dialects.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { element, find, findAll } from "../../../basics/js/dom.js";
import { button } from "../../../basics/js/buttons.js";
import { byId } from "../shared/forms.js";
import { goToLine } from "./fixes.js";

/** @import { Column, List, Warning } from "../../../packs/js/lists/lists.js" */
/** @import { MakerForm } from "./form.js" */

const SHOWN_ROWS = 100;
const SHOWN_WARNINGS = 5;
const LEFT_OUT = "-";

/** @param {string} role */
const roleName = (role) => t("making-role", { role: role === LEFT_OUT ? "none" : role });

/** @param {string} tag @param {(Node | string)[]} cells */
export const tableRow = (tag, cells) =>
  element("tr", "", ...cells.map((cell) => Object.assign(element(tag, "", cell), { dir: "auto" })));

export class Reading {
  /** @param {MakerForm} form */
  constructor(form) {
    this.form = form;
    /** The list that is on show. @type {unknown} */
    this.shown = null;
    this.columnCount = 0;
    this.everyCell = /** @type {HTMLInputElement} */ (byId("every-cell"));
    this.header = /** @type {HTMLInputElement} */ (byId("first-row-header"));
    // These run before the form hears of the input.
    this.everyCell.addEventListener("input", () => {
      form.extras.columns = this.everyCell.checked ? "words" : [];
    });
    this.header.addEventListener("input", () => (form.extras.header = this.header.checked));
  }

  show() {
    /** @type {Partial<List>} */
    let list;
    try {
      list = this.form.list();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Other roles may be the remedy, so a refused list still shows its columns.
      list = { columns: /** @type {Partial<List>} */ (error).columns };
    }
    if (list === this.shown) return;
    this.shown = list;
    const { entries = [], columns = [], counts = {}, warnings = [] } = list;
    const { extras } = this.form;
    const details = /** @type {HTMLDetailsElement} */ (byId("reading"));
    details.hidden = !entries.length && !columns.length && !extras.columns.length;
    // A table is where a guess can go wrong unseen.
    if (columns.length > 1 && this.columnCount <= 1) details.open = true;
    const otherColumns = columns.length !== this.columnCount;
    this.columnCount = columns.length;
    const found = DIALECTS.fields.filter((field) => counts[field]);
    const parts = found.map((field) => t("making-read-count", { field, count: counts[field] }));
    const commas = new Intl.ListFormat(PAGE_WORDS.bundle.locales, { type: "unit" });
    find(details, "summary").textContent = parts.length
      ? t("making-read-as", { counts: commas.format(parts) })
      : t("making-read-nothing");
    this.everyCell.checked = extras.columns === "words";
    this.header.checked = extras.header;
    byId("column-choices").hidden = columns.length < 2 && !extras.columns.length && !extras.header;
    if (columns.length > 1 && extras.columns !== "words") this.showColumns(columns);
    else {
      const cells = entries.map((entry) =>
        found.map((field) => `${/** @type {any} */ (entry)[field]}`),
      );
      this.showTable(found.map(roleName), cells);
    }
    if (otherColumns) this.scrollToColumn(columns.findIndex(({ role }) => role !== LEFT_OUT));
    this.showWarnings(warnings);
  }

  /** Exports start with columns of ids, which would fill a phone's screen. @param {number} at */
  scrollToColumn(at) {
    const heads = findAll(byId("reading"), "th");
    if (heads[at])
      find(byId("reading"), ".rows").scrollLeft = heads[at].offsetLeft - heads[0].offsetLeft;
  }

  /** @param {Column[]} columns */
  showColumns(columns) {
    const selects = columns.map(({ name, role }, at) => {
      const select = /** @type {HTMLSelectElement} */ (element("select"));
      select.append(...[...DIALECTS.fields, LEFT_OUT].map((one) => new Option(roleName(one), one)));
      select.value = role;
      select.ariaLabel = t("making-column", { number: `${at + 1}`, name });
      select.addEventListener("input", () => {
        const roles = selects.map(({ value }) => value);
        // Giving the words to another column swaps the two.
        const words = roles.findIndex((one, other) => one === "text" && other !== at);
        if (select.value === "text" && words >= 0 && role !== LEFT_OUT) roles[words] = role;
        if (!roles.includes("text")) roles[at ? 0 : 1] = "text";
        this.form.extras.columns = roles;
      });
      return select;
    });
    const focused = findAll(byId("reading"), "select").findIndex((one) => one.matches(":focus"));
    const rows = columns[0].cells.map((_, at) => columns.map(({ cells }) => cells[at]));
    this.showTable(selects, rows);
    selects[focused]?.focus();
  }

  /** @param {(Node | string)[]} heads @param {string[][]} rows */
  showTable(heads, rows) {
    const body = rows.slice(0, SHOWN_ROWS).map((cells) => tableRow("td", cells));
    find(byId("reading"), "table").replaceChildren(
      element("thead", "", tableRow("th", heads)),
      element("tbody", "", ...body),
    );
    const more = rows.length - SHOWN_ROWS;
    byId("more-rows").textContent = more > 0 ? t("making-more-rows", { count: more }) : "";
  }

  everyCellButton() {
    return button(t("maker-every-cell"), "button small", () => {
      byId("reading").setAttribute("open", "");
      this.everyCell.click();
      this.everyCell.focus();
    });
  }

  /** @param {Warning[]} warnings */
  showWarnings(warnings) {
    const lines = warnings.map(({ line, code, message }) => {
      if (!line) return element("li", "", message);
      const text = t("making-line", { line: `${line}`, message });
      const item = element(
        "li",
        "",
        button(text, "warning", () => goToLine(this.form, line)),
      );
      if (code === "list-words-or-clues") item.append(this.everyCellButton());
      return item;
    });
    const count = lines.length - SHOWN_WARNINGS;
    const more = button(t("making-more-warnings", { count }), "link", () => {
      byId("warnings").replaceChildren(...lines);
      lines[SHOWN_WARNINGS].querySelector("button")?.focus();
    });
    const shown = count > 0 ? [...lines.slice(0, SHOWN_WARNINGS), element("li", "", more)] : lines;
    byId("warnings").replaceChildren(...shown);
    byId("warnings").hidden = !lines.length;
  }
}
