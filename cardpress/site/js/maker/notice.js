// The line over the maker that says what just happened, and offers the way back.

import { byId, element } from "../../../basics/js/dom.js";
import { t } from "../../../messages/js/messages.js";
import { change, onEdit, state } from "./store.js";

/** @typedef {{label: string, run: () => void, untilEdit?: boolean}} WayBack */

/** @type {WayBack | undefined} */
let offered;
let timer = 0;

const SHOWN_MS = 15000;

/** The notice covers part of the page, so it leaves, though not from under the keyboard's focus. */
function leaveLater() {
  const leave = () => (byId("notice").matches(":focus-within") ? leaveLater() : announce(""));
  timer = setTimeout(leave, SHOWN_MS);
}

/** @param {string} message @param {WayBack} [wayBack] */
export function announce(message, wayBack) {
  offered = wayBack;
  byId("notice-text").textContent = message;
  byId("notice-action").textContent = wayBack?.label ?? "";
  byId("notice-action").hidden = !wayBack;
  byId("notice").hidden = !message;
  clearTimeout(timer);
  if (wayBack) leaveLater();
}

/** The message on show, or "". */
export const announced = () => byId("notice-text").textContent;

/**
 * Makes a change that Undo takes back.
 * @param {string} message
 * @param {() => void} makeChange
 */
export function undoable(message, makeChange) {
  const before = state;
  makeChange();
  announce(message, { label: t("mine-undo"), run: () => change("undo", before), untilEdit: true });
}

/**
 * Says what is wrong with a file, under the list.
 * @param {string} message
 * @param {Node[]} choices
 */
export function report(message, ...choices) {
  byId("file-problem").append(element("p", "", message), ...choices);
  byId("file-problem").hidden = false;
  byId("file-problem").scrollIntoView({ block: "nearest" });
}

export function clearReports() {
  byId("file-problem").replaceChildren();
  byId("file-problem").hidden = true;
}

// Undo would take later typing away too, so the offer ends there.
onEdit(() => offered?.untilEdit && announce(""));
byId("notice-close").addEventListener("click", () => announce(""));
byId("notice-action").addEventListener("click", () => {
  const run = offered?.run;
  announce("");
  run?.();
});
