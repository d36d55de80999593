// The list under an empty grid, from which players fill their own squares.

import { range } from "../../../packs/js/model.js";
import { element, find, sized } from "../../../basics/js/dom.js";
import { SMALLEST } from "./fitting.js";
import { shown } from "./styled-text.js";

/** @import { LoadedTheme } from "./loaded-theme.js" */

/** The shares of the card's height that it may take. The first that is easy to read is used. */
const HEIGHTS = [0.1, 0.15, 0.2, 0.26, 0.33];
const PADDING = 5;

/**
 * Adds the bank to a card that is laid out. Returns whether its words fit.
 * @param {HTMLElement} card
 * @param {LoadedTheme} loaded
 */
export function addWordBank(card, loaded) {
  const texts = loaded.pack.items.map((item) => shown(item) || item.call);
  const typeface = loaded.typeface(loaded.families.text, false);
  const bank = find(card, ".board").appendChild(element("div", "word-bank"));
  bank.style.cssText = `position: relative; flex: none; margin-top: calc(1.6 * var(--u));
    border: 1px solid; border-radius: calc(1.6 * var(--u))`;
  if (!card.matches(".saver")) bank.style.background = "var(--square)";
  const width = bank.clientWidth - 2 * PADDING;
  const comfortable = Math.max(SMALLEST * 1.1, card.clientWidth / 44);

  /** @param {number} height @param {number} columns */
  function arranged(height, columns) {
    const rows = Math.ceil(texts.length / columns);
    const box = { width: width / columns - PADDING, height: (height / rows) * 0.82 };
    let size = box.height < SMALLEST / 2 ? 0 : comfortable * 1.25;
    for (const text of texts) if (size >= SMALLEST) size = typeface.largest(text, box, size);
    return { height, columns, rows, box, size };
  }
  const options = HEIGHTS.map((share) =>
    range(2, 16)
      .map((columns) => arranged(Math.round(card.clientHeight * share), columns))
      .reduce((best, next) => (next.size > best.size ? next : best)),
  );
  const fitting = options.filter(({ size }) =>
    texts.every((text) => size >= typeface.smallest(text)),
  );
  const largest = Math.max(...fitting.map(({ size }) => size));
  const chosen = fitting.find(({ size }) => size >= Math.min(comfortable, largest * 0.95));
  if (!chosen) return false;

  const { height, columns, rows, box, size } = chosen;
  sized(bank, { height: height + 2 * PADDING });
  texts.forEach((text, index) => {
    const cell = element("div", "", typeface.set(text, box, size).node);
    cell.style.position = "absolute";
    const left = PADDING * 1.5 + ((index % columns) * width) / columns;
    const top = PADDING + ((Math.floor(index / columns) + 0.06) * height) / rows;
    bank.append(sized(cell, { ...box, left, top }));
  });
  return true;
}
