// Printables as sheets in the page's #paper: to print from the browser, or to be seen as well.

import { element, find, findAll, setStyle, sized } from "../../../basics/js/dom.js";
import { pieceAt } from "../printable.js";

/** @import { Piece, Placement, Printable } from "../printable.js" */

/**
 * Sizes a sheet just under its paper, so that rounding adds no blank page.
 * @param {number[]} page
 */
export const sheetSize = ([width, height]) => ({
  width: Math.floor(width),
  height: Math.floor(height) - 1,
});

/**
 * @param {Map<string, Piece>} pieces
 * @param {Placement} placement
 * @returns {HTMLElement}
 */
function place(pieces, { what, x, y, turns, scale }) {
  const node =
    typeof what === "string"
      ? pieceAt(pieces, what).draw()
      : element("div", "", ...what.map((part) => place(pieces, part)));
  node.classList.add("placed");
  if (turns) node.style.rotate = `${90 * turns}deg`;
  if (scale) node.style.scale = `${scale}`;
  return sized(node, { left: x, top: y });
}

/**
 * One side of a card, for a screen.
 * @param {Map<string, Piece>} pieces
 * @param {Placement[]} placements
 * @param {number[]} size
 */
export const cardOf = (pieces, placements, [width, height], className = "sheet") =>
  sized(element("div", className, ...placements.map((part) => place(pieces, part))), {
    width,
    height,
  });

/** An element for each page. @param {Printable} printable */
export function sheetsOf({ pieces, pages }) {
  return pages.map(({ size, placements, cuts }) => {
    const marks = cuts.map(([left, top, right, bottom]) =>
      sized(element("div", "cut"), { left, top, width: right - left, height: bottom - top }),
    );
    const parts = placements.map((part) => place(pieces, part));
    return sized(element("div", "sheet", ...parts, ...marks), sheetSize(size));
  });
}

/** @param {Printable} printable */
export const firstSheet = (printable) =>
  sheetsOf({ ...printable, pages: printable.pages.slice(0, 1) })[0];

/** @param {number[]} size */
const upright = (size) => [Math.min(...size), Math.max(...size)];

/** Pages keep this much clear at the foot, since no home printer reaches it. */
const BLANK_FOOT = 22;

/**
 * Readies a sheet for WebKit, which ignores a page's size and margins. A sideways sheet would
 * shrink
 * the whole job, so it prints turned onto upright paper. A blank foot would spill onto a page of
 * its
 * own, so it is left off.
 * @param {HTMLElement} sheet
 * @param {number[]} size
 */
function forPrinter(sheet, size) {
  const { width, height } = sheetSize(upright(size));
  sheet.dataset.printed = size[0] > size[1] ? "turned" : "upright";
  if (size[0] > size[1]) sheet.append(element("div", "placed", ...sheet.children));
  return sized(sheet, { "--printed-width": width, "--printed-height": height - BLANK_FOOT });
}

/**
 * Readies printables to be printed as one job.
 * @param {Printable[]} printables
 * @param {boolean} printOnly Hides them on the screen.
 */
export function showPrintables(printables, printOnly = false) {
  const papers = printables.flatMap(({ pages }) => pages.map(({ size }) => size));
  const sheets = printables
    .flatMap(sheetsOf)
    .map((sheet, index) => forPrinter(sheet, papers[index]));
  const sizes = papers.map((size) => `${upright(size)}`);
  const distinct = [...new Set(sizes)];
  setPageSizes(distinct.map((size) => size.split(",").map(Number)));
  sizes.forEach((size, index) => {
    if (size !== distinct[0]) sheets[index].style.page = `size-${distinct.indexOf(size)}`;
  });
  return showSheets(sheets, printOnly);
}

/**
 * The first is the paper's size, and the others are for pages named size-1, size-2 and so on.
 * @param {number[][]} sizes
 */
export function setPageSizes(sizes) {
  const rules = sizes.map(
    ([width, height], index) =>
      `@page ${index ? `size-${index}` : ""} { size: ${width}px ${height}px; margin: 0 }`,
  );
  setStyle("page", rules.join("\n"));
}

/**
 * Puts each element on a page of its own.
 * @param {HTMLElement[]} sheets
 * @param {boolean} printOnly
 */
export async function showSheets(sheets, printOnly = false) {
  const paper = find(document, "#paper");
  paper.classList.toggle("print-only", printOnly);
  paper.replaceChildren(...sheets);
  const images = /** @type {HTMLImageElement[]} */ (findAll(paper, "img"));
  await Promise.allSettled(images.map((image) => image.decode()));
}
