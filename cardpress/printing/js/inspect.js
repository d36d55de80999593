// Sets things out for printing/inspection.py to photograph and measure.

import { element, find, findAll, sized } from "../../basics/js/dom.js";
import { drawFigure } from "./card/figures.js";
import { showSheets } from "./sheets/paper.js";

/** @import { CardLayout } from "./card/card.js" */
/** @import { LoadedTheme } from "./card/loaded-theme.js" */

const TEXT_PARTS = ".title, .letter, .free-text, .number, .stamp, .name";

/** A node's text color as red, green and blue, however the theme wrote it. @param {Element} node */
function colorOf(node) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  for (context.fillStyle of ["#fff", getComputedStyle(node).color]) context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/**
 * Shows the card without its text; returns each text's color and place.
 * @param {CardLayout} cardLayout
 */
export async function inspectCard(cardLayout) {
  const slot = cardLayout.frame();
  find(slot, ".stamp").append(find(cardLayout.stamp.draw("AAAAA"), ".words"));
  await showSheets([slot]);
  const box = (/** @type {{getBoundingClientRect(): DOMRect}} */ node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return [left, top, right, bottom];
  };
  const texts = findAll(slot, TEXT_PARTS).map((node) => {
    const words = node.querySelector(".words, span") ?? node;
    const range = new Range();
    range.selectNodeContents(words);
    const [part, ink] = [box(node), box(words === node ? node : range)];
    const shown = part.map((side, index) => (index < 2 ? Math.max : Math.min)(side, ink[index]));
    return { part: node.classList[0], color: colorOf(words), box: shown };
  });
  const { width, height } = cardLayout.faces.square;
  const ink = colorOf(slot.appendChild(element("div", "face")));
  const squares = findAll(slot, ".square");
  cardLayout.squares.forEach((square, index) => {
    if (squares[index].matches(".free")) return;
    const [left, top] = [square.left + cardLayout.inset, square.top + cardLayout.inset];
    texts.push({ part: "square", color: ink, box: [left, top, left + width, top + height] });
  });
  const parts = findAll(slot, `.card, .square, ${TEXT_PARTS}`).map((node) => ({
    part: node.classList[0],
    box: box(node),
  }));
  for (const words of findAll(slot, ".words, .name span")) words.style.color = "transparent";
  return { texts, parts };
}

/**
 * Shows pictures as ink saver prints them.
 * @param {LoadedTheme} loaded
 * @param {{items: number[], size: number, columns: number}} order
 */
export function setLineArt(loaded, { items, size, columns }) {
  const inner = { width: size - 4, height: size - 4 };
  const figures = items.map((index) =>
    sized(drawFigure(loaded.pack, loaded.pack.items[index], inner, true), { margin: 2 }),
  );
  const sheet = loaded.applyTo(element("div", "sheet", ...figures), "saver");
  sheet.style.cssText += "display: flex; flex-wrap: wrap; align-content: start";
  const width = size * columns;
  return showSheets([sized(sheet, { width, height: width })]);
}
