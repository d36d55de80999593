// Bingo cards as a printable. The pieces are the empty card, each item's face, and the parts of a
// card's number.

import { copy, sized } from "../../../basics/js/dom.js";
import { pagesOf } from "../printable.js";

/** @import { Card } from "../../../game/js/patterns.js" */
/** @import { CardLayout } from "./card.js" */
/** @import { Piece, Placement, Printable } from "../printable.js" */

/**
 * The pack's `names` go on the cards in order, and its `blank` leaves the squares empty.
 * @param {CardLayout} cardLayout
 * @param {{cards: Card[], code: string, only?: number[] | null, everyoneWinsCalls?: number[]}} batch
 *   `only` holds cards' numbers.
 * @returns {Printable}
 */
export function bingoCards(cardLayout, { cards, code, only, everyoneWinsCalls = [] }) {
  const { loaded, layout, ink } = cardLayout;
  const { title, language } = loaded.pack;
  const bingo = new BingoPieces(cardLayout, everyoneWinsCalls.length > 0);
  const numbers = only ?? cards.map((_, index) => index + 1);
  const placed = numbers.map((number) => bingo.card(cards[number - 1], number, code));
  return { title, language, ink, pieces: bingo.pieces, pages: pagesOf(layout, placed) };
}

export class BingoPieces {
  /** @param {CardLayout} cardLayout */
  constructor(cardLayout, everyoneWins = false) {
    this.everyoneWins = everyoneWins;
    this.cardLayout = cardLayout;
    /** @type {Map<string, Piece>} */
    this.pieces = new Map();
    const { pack } = cardLayout.loaded;
    this.faceKeys = pack.items.map((_, item) => this.addFace(item));
    this.blankKey = pack.traits.filledSquares ? this.addFace(null) : null;
  }

  /**
   * Returns its key, which no other card layout's pieces have.
   * @param {string} name
   * @param {Piece} piece
   */
  add(name, piece) {
    const key = `${this.cardLayout.id} ${name}`;
    this.pieces.set(key, piece);
    return key;
  }

  /**
   * A piece of one element, in the theme's styles.
   * @param {{width: number, height: number}} box
   * @param {() => HTMLElement} draw
   * @returns {Piece}
   */
  themed(box, draw) {
    const [width, height] = [box.width, box.height].map(Math.ceil);
    return {
      size: [width, height],
      draw: () => sized(this.cardLayout.slot(draw()), { width, height }),
    };
  }

  /** @param {number | null} item Null for a ticket's blank square. */
  addFace(item) {
    const { faces, squares, inset } = this.cardLayout;
    const draw = () => sized(copy(faces.face(item)), { left: inset, top: inset });
    return this.add(`face ${item}`, this.themed(squares[0], draw));
  }

  /**
   * One card, as a group to place.
   * @param {Card} cells
   * @param {number} number
   * @param {string} code
   */
  card(cells, number, code) {
    const { cardLayout } = this;
    const empty = {
      size: cardLayout.layout.card,
      draw: () => cardLayout.blank(code, this.everyoneWins),
    };
    const group = [{ what: this.add(`empty ${code}`, empty), x: 0, y: 0 }, ...this.number(number)];
    const { nameLine, loaded } = cardLayout;
    const name = loaded.pack.names[number - 1];
    if (nameLine && name) {
      const what = this.add(
        `name ${name}`,
        this.themed(nameLine.box, () => nameLine.draw(name)),
      );
      group.push({ what, x: nameLine.left, y: nameLine.top });
    }
    if (loaded.pack.blank) return group;
    cardLayout.squares.forEach(({ left, top }, square) => {
      const item = cells[square];
      const what = item === null ? this.blankKey : this.faceKeys[item];
      if (what) group.push({ what, x: left, y: top });
    });
    return group;
  }

  /**
   * The number's digits, and the words before and after them, in a line.
   * @param {number} number
   * @returns {Placement[]}
   */
  number(number) {
    const { at, box, typeface, size, alignment, around } = this.cardLayout.number;
    const widthOf = (/** @type {string} */ text) => typeface.measure(text).advance * size;
    const parts = [around[0], ...`${number}`, around[1]];
    const width = parts.reduce((sum, part) => sum + widthOf(part), 0);
    let end = at.left + (box.width - width) * alignment;
    return parts.flatMap((part) => {
      end += widthOf(part);
      if (!part.trim()) return [];
      const piece = this.themed(box, () => this.cardLayout.numberText(part.trim()));
      const what = this.add(`number ${part}`, { ...piece, joins: true });
      return { what, x: end - widthOf(part.trimStart()), y: at.top };
    });
  }
}
