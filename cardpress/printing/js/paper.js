// Puts sheets on the page, ready to print.

import { find, findAll, setStyle } from "./dom.js";

/**
 * @param {HTMLElement[]} sheets @param {number[]} page The paper's width and height.
 * @param {number[]} [kitPage] The same for the host kit, where it follows cards that lie sideways.
 */
export async function layPaper(sheets, page, kitPage) {
  const rule = (/** @type {number[]} */ [width, height]) =>
    `{ size: ${width}px ${height}px; margin: 0 }`;
  const kitRules = kitPage ? `@page kit ${rule(kitPage)} .kit { page: kit }` : "";
  setStyle("page", `@page ${rule(page)} ${kitRules}`);
  const paper = find(document, "#paper");
  paper.replaceChildren(...sheets);
  const images = /** @type {HTMLImageElement[]} */ (findAll(paper, "img"));
  await Promise.allSettled(images.map((image) => image.decode()));
}
