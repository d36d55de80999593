// Buttons that a script makes or wires up.

import { element } from "./dom.js";

/** @param {string} label @param {string} className @param {() => unknown} action */
export function button(label, className, action) {
  const node = Object.assign(element("button", className, label), { type: "button" });
  node.addEventListener("click", action);
  return node;
}

/**
 * Makes a button open a hidden file input.
 * @param {HTMLElement} opener
 * @param {HTMLElement} node
 * @param {(files: File[]) => unknown} take
 */
export function chooseFiles(opener, node, take) {
  const input = /** @type {HTMLInputElement} */ (node);
  opener.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (files.length) take(files);
  });
}
