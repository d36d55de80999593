// The patterns of packs/dialects.toml, ready to use. Twin of packs/dialects.py.

import DIALECTS from "../dialects.js";

export const { sizes: SIZES, separators: SEPARATORS } = DIALECTS;

/** @type {Map<string, RegExp>} */
const compiled = new Map();

/**
 * Python takes flags as a leading (?im).
 * @param {string} source
 * @param {string} flags
 */
function compile(source, flags) {
  let found = compiled.get(`${flags} ${source}`);
  if (!found) {
    const [lead = "", own = ""] = /^\(\?([im]+)\)/.exec(source) ?? [];
    found = new RegExp(source.slice(lead.length), `${own}${flags}u`);
    compiled.set(`${flags} ${source}`, found);
  }
  return found;
}

/** @param {string} name */
export const pattern = (name, flags = "") => compile(DIALECTS.patterns[name], flags);

/** A test for the pattern, to pass to `filter` and the like. @param {string} name */
export const matches = (name) => (/** @type {string} */ text) => pattern(name).test(text);

/** @param {string} name @param {string} text */
export const rewrite = (name, text) =>
  DIALECTS.rewrites[name].reduce((all, [old, next]) => all.replace(compile(old, "g"), next), text);

/**
 * The key of the list that holds a value, or "".
 * @param {Record<string, string[]>} lists
 * @param {string} value
 */
export const keyOf = (lists, value) =>
  Object.keys(lists).find((key) => lists[key].includes(value)) ?? "";
