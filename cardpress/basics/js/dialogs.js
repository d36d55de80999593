// Dialogs that ask one thing and then go away.

import { element } from "./dom.js";
import { button } from "./buttons.js";

/**
 * The answer, or null if the dialog is closed without one.
 * @template T
 * @param {string} title
 * @param {string} closeLabel
 * @param {(answer: (value: T) => void) => Node[]} contents
 * @returns {Promise<T | null>}
 */
export function showDialog(title, closeLabel, contents, className = "") {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog", `dialog ${className}`));
  dialog.setAttribute("aria-label", title);
  return new Promise((resolve) => {
    const close = button(closeLabel, "button small", () => dialog.close());
    dialog.append(
      element("div", "dialog-heading", element("h2", "", title), close),
      ...contents((value) => {
        resolve(value);
        dialog.close();
      }),
    );
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(null);
    });
    document.body.appendChild(dialog).showModal();
  });
}

/**
 * Whether the answer is yes. "No" has the focus, so that a second Enter changes nothing.
 * @param {{title: string, yes: string, no: string}} words
 * @param {Node[]} details
 */
export async function confirmed({ title, yes, no }, ...details) {
  const contents = (/** @type {(value: boolean) => void} */ answer) => [
    ...details,
    button(yes, "button primary", () => answer(true)),
  ];
  return Boolean(await showDialog(title, no, contents));
}
