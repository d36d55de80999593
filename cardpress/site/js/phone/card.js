// One card on a phone: its marks, and whether they win.

import { markable } from "../shared/screen-card.js";

/** @import { Card, Shape } from "../../../game/js/patterns.js" */
/** @import { CardLayout } from "../../../printing/js/card/card.js" */

export class PhoneCard {
  /**
   * @param {CardLayout} cardLayout
   * @param {Card} cells
   * @param {number} number
   * @param {string} code
   * @param {(square: number, marked: boolean) => void} onMark
   */
  constructor(cardLayout, cells, number, code, onMark) {
    this.number = number;
    this.cells = cells;
    this.hasFreeSquare = cardLayout.loaded.pack.free !== null;
    /** @type {Set<number>} */
    this.marked = new Set();
    const { box, marks } = markable(cardLayout, cells, number, code, "button");
    this.box = box;
    this.marks = marks;
    marks.forEach((mark, square) => {
      if (cells[square] === null) return;
      mark.addEventListener("click", () => onMark(square, !this.marked.has(square)));
    });
  }

  /** The squares of every shape that is complete. @param {Shape[]} shapes */
  winningSquares(shapes) {
    const isCovered = (/** @type {number} */ square) =>
      this.cells[square] === null || this.marked.has(square);
    return shapes.filter((shape) => shape.every(isCovered)).flat();
  }

  /** @param {Shape[]} shapes */
  draw(shapes) {
    const winning = this.winningSquares(shapes);
    this.marks.forEach((mark, square) => {
      const holdsItem = this.cells[square] !== null;
      if (holdsItem) mark.setAttribute("aria-pressed", `${this.marked.has(square)}`);
      mark.classList.toggle("marked", this.marked.has(square));
      mark.classList.toggle(
        "winning",
        winning.includes(square) && (holdsItem || this.hasFreeSquare),
      );
    });
  }
}
