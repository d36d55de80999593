// The line over the maker that says what just happened, and offers the way back.

import { t } from "../../../messages/js/messages.js";
import { byId } from "../shared/forms.js";

/** @import { MakerForm } from "./form.js" */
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
 * Makes a change to the form that Undo takes back.
 * @param {MakerForm} form
 * @param {string} message
 * @param {() => void} change
 */
export function undoable(form, message, change) {
  const before = form.snapshot();
  change();
  form.changed();
  const run = () => {
    form.restore(before);
    form.changed();
  };
  announce(message, { label: t("mine-undo"), run, untilEdit: true });
}

/** @param {MakerForm} form */
export function setUpNotice(form) {
  // Undo would take later typing away too, so the offer ends there.
  form.onChange(() => offered?.untilEdit && announce(""));
  byId("notice-close").addEventListener("click", () => announce(""));
  byId("notice-action").addEventListener("click", () => {
    const run = offered?.run;
    announce("");
    run?.();
  });
}
