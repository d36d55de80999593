// The class list's box, and the table in which a roster's columns are chosen.

import { chooseFiles } from "../../../basics/js/buttons.js";
import { byId, element } from "../../../basics/js/dom.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { t } from "../../../messages/js/messages.js";
import { supportColumns } from "../../../packs/js/lists/class-support.js";
import { openClassList } from "../../../packs/js/lists/names.js";
import { cellAt, usedColumns } from "../../../packs/js/lists/rows.js";
import { describeSupport } from "../../../packs/js/support.js";
import { tell } from "../shared/forms.js";
import { encodingChoices } from "./encodings.js";
import { onPreview, preview } from "./preview.js";
import { fillTable } from "./reading.js";
import { classListOf } from "./state/class-list.js";
import { change, onEdit, state } from "./store.js";

/** @import { ClassList } from "../../../packs/js/lists/names.js" */

const SHOWN_ROWS = 4;
const SHOWN_COLUMNS = 40;
const LISTED_LINES = 10;

const box = /** @type {HTMLTextAreaElement} */ (byId("class-list"));

/** @param {number[]} lines */
const listed = (lines) => ({
  count: lines.length,
  lines: lines.slice(0, LISTED_LINES).join(", ") + (lines.length > LISTED_LINES ? "…" : ""),
});

/**
 * Twin of `_summary` in packs/names.py.
 * @param {ClassList} list
 */
function summary({ rows, names, columnsLeftOut, linesLeftOut, shortened, supportDropped }) {
  if (!names.length) return rows.length ? t("names-none") : "";
  const parts = [
    t("names-taken", { count: names.length, name: names[0], columns: columnsLeftOut }),
  ];
  if (linesLeftOut.length) parts.push(t("names-lines-left-out", listed(linesLeftOut)));
  if (shortened) parts.push(t("names-shortened", { count: shortened }));
  if (supportDropped.length) parts.push(t("names-support-dropped", listed(supportDropped)));
  return parts.join(" ");
}

/** What the support does depends on the pack. The advice says what it cannot do. */
function showSupport() {
  const pack = preview.loaded?.pack;
  const { drawn } = pack ? describeSupport(pack, preview.printable?.order.only ?? null) : {};
  tell(byId("names-support"), drawn ? `${drawn} ${t("names-only-bingo")}` : "");
}

/** @param {InputEvent} event */
function edited({ isComposing, data, inputType = "" }) {
  const [text, earlier] = [box.value, state.names];
  change("typeNames", text);
  const { rows, names, support, ...left } = classListOf(state);
  const hasMore = left.columnsLeftOut || left.linesLeftOut.length || left.shortened;
  const isRoster = names.length && (hasMore || support.some(Boolean) || left.supportDropped.length);
  const addsToNames = earlier && text.includes(earlier);
  // Half typed, "Ana ana@" may yet read as the name "Ana ana".
  const isKeystroke = isComposing || data?.length === 1 || inputType.startsWith("deleteContent");
  // A pasted roster moves to the table, and the box shows what will be printed.
  if (inputType === "insertFromPaste" && isRoster && !addsToNames) change("chooseNames", { rows });
  else if (!isKeystroke || !text) change("takeNames");
}

/**
 * @param {ClassList} list
 * @param {number} column
 */
function columnTick({ rows, header, columns }, column) {
  const checked = columns.includes(column);
  const tick = Object.assign(element("input"), { type: "checkbox", checked });
  const changed = checked ? columns.filter((at) => at !== column) : [...columns, column];
  tick.addEventListener("input", () => change("chooseNames", { rows, columns: changed }));
  const label = header && cellAt(header, column).text;
  const name = label || t("names-column", { number: `${column + 1}` });
  return element("label", "tick", tick, element("span", "", name));
}

function show() {
  const [list, text] = [classListOf(state), state.roster?.text ?? state.names];
  const { header, body, columns } = list;
  if (box.value !== text) box.value = text;
  tell(byId("names-problem"), list.problem);
  tell(byId("names-taken"), summary(list));
  byId("names-taken").classList.toggle("enough", list.names.length > 0);
  const holder = byId("name-columns");
  // The Support column can be no part of a name.
  const support = supportColumns(header, body, columns);
  const used = usedColumns(body)
    .filter((at) => !support.includes(at))
    .slice(0, SHOWN_COLUMNS);
  holder.hidden = used.length < 2;
  byId("swap-names").hidden = columns.length < 2;
  const cell = (/** @type {ClassList["body"][0]} */ row, /** @type {number} */ at) =>
    element("span", columns.includes(at) ? "" : "left-out", cellAt(row, at).text);
  const ticks = used.map((at) => columnTick(list, at));
  const rows = body.slice(0, SHOWN_ROWS).map((row) => used.map((at) => cell(row, at)));
  fillTable(holder, ticks, rows);
}

/** @param {File} file */
async function openFile(file, encoding = "") {
  const [problem, { name }] = [byId("names-problem"), file];
  let isUnsure;
  try {
    const { rows, warnings } = await openClassList(file, encoding);
    change("chooseNames", { rows });
    const notes = warnings.map(({ message }) => t("mine-about-file", { name, problem: message }));
    tell(problem, notes.join(" "));
    isUnsure = !encoding && warnings.some(({ code }) => code === "names-encoding");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    isUnsure = error.code === "list-unknown-encoding";
    tell(problem, t("mine-in-file", { name, problem: error.message }));
  }
  if (!isUnsure) return;
  const choices = await encodingChoices(file, (chosen) => openFile(file, chosen));
  tell(problem, t("mine-choose-encoding", { name }));
  problem.append(choices);
}

/**
 * Elsewhere on the page, a dropped or pasted file is a word list, which is saved whole.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function takeFile(event, data) {
  const file = data?.files[0];
  // Spreadsheets put a picture of the cells on the clipboard, beside their text.
  if (!file || file.type.startsWith("image/")) return;
  event.preventDefault();
  event.stopPropagation();
  byId("drop").hidden = true;
  openFile(file);
}

onEdit((before) => (before.roster !== state.roster || before.names !== state.names) && show());
onPreview(showSupport);
box.addEventListener("input", (event) => edited(/** @type {InputEvent} */ (event)));
const finishTyping = () => state.roster && change("takeNames");
box.addEventListener("blur", finishTyping);
document.addEventListener("visibilitychange", finishTyping);
byId("swap-names").addEventListener("click", () => {
  const { rows, columns } = classListOf(state);
  change("chooseNames", { rows, columns: columns.toReversed() });
});
chooseFiles(byId("open-class-list"), byId("class-list-file"), ([file]) => openFile(file));
box.addEventListener("paste", (event) => takeFile(event, event.clipboardData));
const onDrop = (/** @type {DragEvent} */ event) => {
  // The page's own drop target covers the box.
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  if (under.includes(byId("names"))) takeFile(event, event.dataTransfer);
};
addEventListener("drop", onDrop, { capture: true });
