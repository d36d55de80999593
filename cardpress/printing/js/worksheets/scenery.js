// The strip along the foot of a theme's bingo card, for the foot of a page.

import { copy, element, measureUnseen, trusted } from "../../../basics/js/dom.js";

const [TALLEST, ORNAMENT, UNDER_ORNAMENT] = [116, 44, 12];
/** A drawing this wide, in its own units, is a scene from side to side. Others are ornaments. */
const SCENE = 1000;

/**
 * Null if the theme has none.
 * @param {import("../card/loaded-theme.js").LoadedTheme} loaded
 * @param {number} width
 * @returns {{draw: () => Element, height: number, under: number} | null}
 */
export function sceneryOf(loaded, width) {
  const card = loaded.applyTo(element("div", "slot", trusted(loaded.theme.card)), "color");
  /** @type {SVGSVGElement | null} */
  const art = card.querySelector(".art.bottom > svg");
  if (!art) return null;
  // The theme's styles hold only within its card, so their colors are written on the drawing.
  measureUnseen(card, () => {
    const style = getComputedStyle(art);
    for (const [, name] of art.outerHTML.matchAll(/var\((--[\w-]+)/g))
      art.style.setProperty(name, style.getPropertyValue(name));
  });
  const { width: wide, height: high } = art.viewBox.baseVal;
  const isScene = wide >= SCENE;
  art.setAttribute("preserveAspectRatio", "xMidYMax meet");
  const height = Math.round(isScene ? Math.min(TALLEST, (width * high) / wide) : ORNAMENT);
  return { draw: () => copy(art), height, under: isScene ? 0 : UNDER_ORNAMENT };
}
