// A whole page in a theme, with a border: a heading, room for the work, and scenery.

import { svg, trusted } from "../../../basics/js/dom.js";
import { range } from "../../../packs/js/model.js";
import {
  DeckDrawing,
  area,
  box,
  deckTitle,
  inset,
  isUntitled,
  smallPrintOf,
} from "../decks/drawing.js";
import { fitFaces } from "../decks/faces.js";
import { sheetSize } from "../sheets/paper.js";
import { PAPERS } from "../sheets/sheet.js";
import { sceneryOf } from "./scenery.js";

/** @import { Catalog } from "../../../messages/js/messages.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Area } from "../decks/drawing.js" */
/** @import { Shown } from "../decks/faces.js" */
/** @import { Order } from "../order.js" */
/** @import { Page, Placement } from "../printable.js" */

/**
 * @typedef {object} Heading
 * @property {string} name
 * @property {string} [task] What to do, in a sentence.
 * @property {string} [tab] A word or two on the upper border, such as which form this is.
 * @property {boolean} [signed] It has a line for a name and a date.
 */

const [MARGIN, FOOT, BAND, DOT_GAP] = [24, 14, 13, 17];
const [HEADING, NAME_LINE, TASK] = [104, 38, 38];

export class PageDrawing extends DeckDrawing {
  /**
   * @param {LoadedTheme} loaded
   * @param {string} code
   * @param {Order} order
   * @param {Catalog} catalog For the page's own words.
   */
  constructor(loaded, code, { paper, ink }, catalog = loaded.cardWords) {
    const { width, height } = sheetSize(PAPERS[paper]);
    super(loaded, /** @type {any} */ ({ seed: loaded.seed, code }), [width, height], ink);
    this.paper = PAPERS[paper];
    this.catalog = catalog;
    this.u = 4;
    this.border = area(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - FOOT);
    this.panel = inset(this.border, BAND);
    this.inner = inset(this.border, BAND + 18, BAND + 10);
    this.scenery = sceneryOf(loaded, this.panel.width);
  }

  /**
   * The room for the work under such a heading.
   * @param {Omit<Heading, "name">} heading
   */
  room({ task, signed }, withScenery = true) {
    const { left, top, width, height } = this.inner;
    const above = HEADING + (signed ? NAME_LINE : 0) + (task ? TASK : 0) + 8;
    const below = withScenery && this.scenery ? this.scenery.height + this.scenery.under : 6;
    return area(left, top + above, width, height - above - below);
  }

  /**
   * @param {Heading} heading
   * @param {Placement[]} work
   * @returns {Page}
   */
  page(heading, work, withScenery = true) {
    const { border, loaded, ink, deck, catalog } = this;
    const foot = area(border.left, border.top + border.height + 2, border.width, FOOT - 1);
    const placements = [
      this.piece("page", () => [...this.dottedBorder(), ...this.characters()]),
      ...(withScenery ? this.ground() : []),
      this.piece(`heading ${JSON.stringify(heading)}`, () => this.heading(heading)),
      ...work,
      this.smallPrint(smallPrintOf(loaded, deck, ink, catalog), foot),
    ];
    return { size: this.paper, placements, cuts: [] };
  }

  characters() {
    const { left, top, width } = this.inner;
    const { art } = this.loaded.theme;
    return ["left", "right"].map((side, at) => {
      const place = area(left + at * (width - HEADING), top, HEADING, HEADING - 4);
      return box("kit-art deck-art", place, trusted(art[side]));
    });
  }

  /** A deck's pattern would be far too large here, and take much ink for a class. */
  dottedBorder() {
    const { border, panel } = this;
    const { left, top, width, height } = inset(border, BAND / 2);
    /** Evenly along a side, clear of its corners. @param {number} from @param {number} length */
    const along = (from, length) => {
      const count = Math.round(length / DOT_GAP);
      return range(1, count).map((one) => from + (one * length) / count);
    };
    const dots = [
      ...along(left, width).flatMap((x) =>
        [top, top + height].map((y) => `M${x.toFixed(1)} ${y - 0.5}h0`),
      ),
      ...along(top, height).flatMap((y) =>
        [left, left + width].map((x) => `M${x - 0.5} ${y.toFixed(1)}h0`),
      ),
    ];
    const drawn = svg(
      "svg",
      { viewBox: `0 0 ${this.size.join(" ")}` },
      svg("path", { d: dots.join("") }),
    );
    return [
      box("work-border", border),
      box("work-dots", area(0, 0, this.size[0], this.size[1]), drawn),
      box("work-panel", panel),
    ];
  }

  ground() {
    if (!this.scenery) return [];
    const { draw, height, under } = this.scenery;
    const floor = inset(this.panel, 2);
    const place = area(floor.left, floor.top + floor.height - height - under, floor.width, height);
    return [this.piece("scenery", () => [box("kit-art deck-art work-ground", place, draw())])];
  }

  /** @param {Heading} heading */
  heading({ name, task, tab, signed }) {
    const { inner, border, loaded, catalog } = this;
    const middle = inset(inner, HEADING + 8, 0);
    const line = (/** @type {number} */ down, /** @type {number} */ height, across = middle) =>
      area(across.left, inner.top + down, across.width, height);
    const parts = [
      this.words("deck-title", name, line(isUntitled(loaded) ? 22 : 8, 60), "title", 48),
      ...(isUntitled(loaded) ? [] : [this.words("", deckTitle(loaded), line(68, 32), "text", 22)]),
    ];
    if (tab) {
      const place = area(this.size[0] / 2 - 80, border.top - 2, 160, 28);
      const text = this.words("deck-badge-text", tab, inset(place, 10, 3), "bold", 16);
      parts.push(box("deck-label", place), text);
    }
    if (signed) {
      const { left, top, width } = line(HEADING + 6, 0, inner);
      const [named, dated] = [width * 0.62, width * 0.34];
      parts.push(
        box("work-blank", area(left, top, named, 28), catalog.text("worksheet-name")),
        box(
          "work-blank",
          area(left + width - dated, top, dated, 28),
          catalog.text("worksheet-date"),
        ),
      );
    }
    const taskLine = line(HEADING + (signed ? NAME_LINE : 0) + 4, TASK - 2, inner);
    return task ? [...parts, this.words("", task, taskLine, "plain", 17)] : parts;
  }

  /**
   * Pieces for faces that share a size. Each is in the page's corner, to be moved to its place.
   * @param {Shown[]} list
   * @param {{width: number, height: number}} room
   * @param {number} type The largest font size.
   */
  fitted(list, { width, height }, type, className = "") {
    const place = area(0, 0, width, height);
    const figure = type / Math.min(place.height, place.width * 1.15);
    return fitFaces(this, list, place, figure).map(({ node }) => {
      if (className) node.classList.add(...className.split(" "));
      return this.placed(node, place);
    });
  }
}

/**
 * A group, moved to a place.
 * @param {{left: number, top: number}} place
 * @param {Placement[]} parts
 * @returns {Placement}
 */
export const at = ({ left, top }, ...parts) => ({ what: parts, x: left, y: top });

/**
 * The things in as few groups of nearly equal size as hold them.
 * @template T
 * @param {T[]} things
 * @param {number} most
 */
export function evenGroups(things, most) {
  const count = Math.ceil(things.length / most);
  const start = (/** @type {number} */ group) => Math.ceil((group * things.length) / count);
  return Array.from({ length: count }, (_, group) => things.slice(start(group), start(group + 1)));
}
