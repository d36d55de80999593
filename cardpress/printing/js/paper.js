// Puts sheets in the page's #paper: to print, or to be seen as well.

import { find, findAll, setStyle } from "./dom.js";

/** @param {HTMLElement[]} sheets @param {boolean} printOnly */
export async function showSheets(sheets, printOnly = false) {
  const paper = find(document, "#paper");
  paper.classList.toggle("print-only", printOnly);
  paper.replaceChildren(...sheets);
  const images = /** @type {HTMLImageElement[]} */ (findAll(paper, "img"));
  await Promise.allSettled(images.map((image) => image.decode()));
}

/**
 * @param {number[]} page The paper's width and height.
 * @param {number[]} [kitPage] The same for the host kit, where it follows cards that lie sideways.
 */
export function setPageSize(page, kitPage) {
  const rule = (/** @type {number[]} */ [width, height]) =>
    `{ size: ${width}px ${height}px; margin: 0 }`;
  const kitRules = kitPage ? `@page kit ${rule(kitPage)} .kit { page: kit }` : "";
  setStyle("page", `@page ${rule(page)} ${kitRules}`);
}

/** Readies sheets for printing, unseen. @param {HTMLElement[]} sheets @param {number[]} page @param {number[]} [kitPage] */
export function layPaper(sheets, page, kitPage) {
  setPageSize(page, kitPage);
  return showSheets(sheets, true);
}
