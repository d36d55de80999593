// Writing direction: each text runs its own way, and sums always run left to right.

import { element } from "./dom.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const TERM = String.raw`[(−-]*[\p{Nd}?؟_□][\p{Nd}.,٫_]*[%)]*`;
const SUM = new RegExp(String.raw`(${TERM}(?:\s?[-+−×÷*/=<>≤≥]\s?${TERM})+(?:\s?=)?)`, "u");

/** The text with the spaces in its sums made unbreakable. @param {string} text */
export const withWholeSums = (text) =>
  text.replace(new RegExp(SUM, "gu"), (sum) => sum.replaceAll(" ", "\u00a0"));

/** The direction of the first letter. @param {string} text */
export const directionOf = (text) =>
  RIGHT_TO_LEFT.test(text.match(/\p{L}/u)?.[0] ?? "") ? "rtl" : "ltr";

/** @param {string} language */
export const isRightToLeft = (language) =>
  /^(ar|he|iw|fa|ur|yi|ps|sd|ug|dv|ckb)(-|$)/i.test(language);

/** The text as an element with its own direction. @param {string} text */
export function directed(text, tag = "span", className = "") {
  const parts = RIGHT_TO_LEFT.test(text) ? text.split(SUM) : [text];
  const nodes = parts.map((part, index) =>
    index % 2 ? Object.assign(element("bdo", "", part), { dir: "ltr" }) : part,
  );
  return Object.assign(element(tag, className, ...nodes), { dir: directionOf(text) });
}
