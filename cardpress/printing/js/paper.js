// Puts sheets on the page, ready to print.

import { find, findAll, setStyle } from "./dom.js";

/** @param {HTMLElement[]} sheets @param {number[]} page The paper's width and height. */
export async function layPaper(sheets, [width, height]) {
  setStyle("page", `@page { size: ${width}px ${height}px; margin: 0 }`);
  const paper = find(document, "#paper");
  paper.replaceChildren(...sheets);
  const images = /** @type {HTMLImageElement[]} */ (findAll(paper, "img"));
  await Promise.allSettled(images.map((image) => image.decode()));
}
