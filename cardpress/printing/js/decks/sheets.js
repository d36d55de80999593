// Where a deck's cards lie on the paper. They touch, so that one straight cut parts two cards.
// The paper is always upright, so a printer that flips on the long edge mirrors left and right.

import { range } from "../../../packs/js/model.js";

/** @import { Page, Placement } from "../printable.js" */
/** @typedef {{front: Placement[], back: Placement[]}} TwoSides */

/** The foot has room for a line of small print. Left and right are equal, for the backs' sake. */
export const MARGINS = { side: 32, top: 32, foot: 46 };
/** How far the backs reach beyond the outer cuts. */
export const BLEED = 8;
/** How far cut lines reach into the margin, where a guillotine is lined up. */
const CUT_REACH = 8;
/** Cards lie sideways only where that makes their shape this much better. */
const COST_OF_TURNING = 0.3;

export class DeckSheet {
  /**
   * @param {number[]} page
   * @param {number} perPage
   * @param {string} sides
   * @param {number} ratio The width that suits a card best, for its height.
   */
  constructor(page, perPage, sides, ratio) {
    this.page = page;
    this.perPage = perPage;
    this.sides = sides;
    // A cell of the grid holds a card, or its front and back side by side.
    const halves = sides === "fold" ? 2 : 1;
    const room = [page[0] - 2 * MARGINS.side, page[1] - MARGINS.top - MARGINS.foot];
    const grids = range(1, perPage + 1)
      .filter((across) => perPage % across === 0)
      .flatMap((across) =>
        [false, true].map((turned) => {
          const [width, height] = [room[0] / across, (room[1] * across) / perPage];
          const card = (turned ? [height / halves, width] : [width / halves, height]).map(
            Math.floor,
          );
          const cost =
            Math.abs(Math.log(card[0] / card[1] / ratio)) + (turned ? COST_OF_TURNING : 0);
          return { across, turned, card, cost };
        }),
      );
    const { across, turned, card } = grids.sort((a, b) => a.cost - b.cost)[0];
    this.across = across;
    this.turned = turned;
    this.card = card;
    this.cell = turned ? [card[1], card[0] * halves] : [card[0] * halves, card[1]];
    this.left = (page[0] - across * this.cell[0]) / 2;
  }

  /**
   * @param {Placement["what"]} what
   * @param {number} slot
   * @param {boolean} behind
   * @returns {Placement}
   */
  place(what, slot, behind = false) {
    const [width, height] = this.cell;
    const column = behind ? this.across - 1 - (slot % this.across) : slot % this.across;
    const [x, y] = [
      this.left + column * width,
      MARGINS.top + Math.floor(slot / this.across) * height,
    ];
    if (!this.turned) return { what, x, y };
    // A back turns the other way, so that its top lies behind the front's top.
    return behind ? { what, x, y: y + height, turns: 3 } : { what, x: x + width, y, turns: 1 };
  }

  /** @param {number} count The cards on the page. */
  cuts(count) {
    const [width, height] = this.cell;
    const [columns, rows] = [Math.min(count, this.across), Math.ceil(count / this.across)];
    const xs = range(0, columns + 1).map((column) => this.left + column * width);
    const ys = range(0, rows + 1).map((row) => MARGINS.top + row * height);
    return [
      ...xs.map((x) => [x, ys[0] - CUT_REACH, x, ys[rows] + CUT_REACH]),
      ...ys.map((y) => [xs[0] - CUT_REACH, y, xs[columns] + CUT_REACH, y]),
    ];
  }

  /**
   * @param {TwoSides[]} cards
   * @param {{stamp: string, fold: string, bleed?: string}} keys The pieces for the small print, the
   *   line to fold on, and what lies under each back and reaches beyond it.
   * @returns {Page[]}
   */
  pages(cards, { stamp, fold, bleed }) {
    const { page: size, perPage, sides } = this;
    return range(0, cards.length, perPage).flatMap((first) => {
      const some = cards.slice(first, first + perPage);
      const fronts = some.map(({ front, back }, slot) => {
        const beside = [back, fold].map((what) => ({ what, x: this.card[0], y: 0 }));
        return this.place(sides === "fold" ? [...front, ...beside] : front, slot);
      });
      const foot = { what: stamp, x: MARGINS.side, y: size[1] - MARGINS.foot + CUT_REACH };
      const page = { size, placements: [...fronts, foot], cuts: this.cuts(some.length) };
      if (sides !== "duplex") return page;
      const under = bleed && [{ what: bleed, x: -BLEED, y: -BLEED }];
      const placements = [
        ...(under ? some.map((_, slot) => this.place(under, slot, true)) : []),
        ...some.map(({ back }, slot) => this.place(back, slot, true)),
      ];
      // Printers shift the second side by a few millimeters, so it has no cut lines.
      return [page, { size, placements, cuts: [] }];
    });
  }
}
