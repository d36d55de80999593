// The fonts and stylesheets that the page has loaded, read again as files.

import { Refusal } from "../../../basics/js/refusal.js";

/** @type {Map<string, Blob>} */
const files = new Map();

/** @param {string} url */
export async function fileAt(url) {
  let file = files.get(url);
  if (!file) {
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) throw new Refusal("pdf-not-loaded");
    files.set(url, (file = await response.blob()));
  }
  return file;
}

/**
 * All of the page's CSS but its fonts, as it was written. A browser cannot write a rule out again
 * if one of its shorthands holds a variable and is partly overridden.
 */
export async function pageCss() {
  const sources = [...document.styleSheets].map(async ({ href, ownerNode }) =>
    href ? (await fileAt(href)).text() : ownerNode?.textContent,
  );
  return (await Promise.all(sources)).join("\n").replace(/@font-face\s*\{[^}]*\}/g, "");
}
