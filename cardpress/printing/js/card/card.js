// A pack's card in one layout: the theme's markup filled, measured and fitted.

import { freeSquare, range } from "../../../packs/js/model.js";
import { BingoPieces, bingoCards } from "./bingo.js";
import { measureGoal, needsGoal } from "./goal.js";
import { pinContainerUnits } from "./container-units.js";
import { directionOf } from "./direction.js";
import {
  copy,
  element,
  find,
  findAll,
  measureUnseen,
  sized,
  trusted,
} from "../../../basics/js/dom.js";
import { emojiCredit } from "./emoji.js";
import { Faces } from "./faces.js";
import { SMALLEST } from "./fitting.js";
import { addLogo } from "./logo.js";
import { placer, sheetsOf } from "../sheets/paper.js";
import { showColor } from "./recoloring.js";
import { addWordBank } from "./word-bank.js";

/** @import { Card } from "../../../game/js/patterns.js" */
/** @import { LoadedTheme } from "./loaded-theme.js" */

/**
 * @typedef {object} Layout As printing/sheets.py works it out.
 * @property {string} paper Empty for a card on a screen.
 * @property {number} per_page
 * @property {number[]} page
 * @property {number[]} card
 * @property {string} shape
 * @property {number[][]} slots
 * @property {number[][]} cuts
 */

/** Wider than any real code, so that every batch's stamp fits alike. */
const WIDEST_CODE = "WWWWW";

let layoutsMade = 0;

const unbreakable = (/** @type {string} */ text) => text.replaceAll(" ", "\u00a0");

export class CardLayout {
  /**
   * @param {LoadedTheme} loaded
   * @param {Layout} layout
   * @param {string} ink
   * @param {boolean} hasLabel Whether a round's label beside the card says what wins.
   */
  constructor(loaded, layout, ink, hasLabel = false) {
    // On a screen, the page says what wins.
    this.showsGoal = !hasLabel && Boolean(layout.paper) && needsGoal(loaded.pack);
    this.id = ++layoutsMade;
    this.loaded = loaded;
    this.layout = layout;
    this.ink = ink;
    /** @type {{part: string | number, text: string}[]} */
    this.misfits = [];
    this.template = this.fillMarkup();
    const measured = measureUnseen(this.template, () => this.measure());
    this.squares = measured.squares;
    this.inset = measured.inset;
    this.faces = measured.faces;
    this.number = measured.number;
    this.stamp = measured.stamp;
    this.goal = measured.goal;
    this.nameLine = measured.nameLine;
    if (!loaded.pack.blank) this.misfits.push(...this.faces.misfits);
  }

  /** A box of the card's size, with the theme's variables. @param {Node} content */
  slot(content) {
    const [width, height] = this.layout.card;
    const unit =
      { tall: width / 112, compact: Math.min(width / 116, height / 112) }[this.layout.shape] ??
      height / 62;
    const spare = Math.max(0, height - (width * 4) / 3);
    const slot = this.loaded.applyTo(element("div", "slot", content), this.ink);
    return sized(slot, { width, height, "--u": unit, "--spare": spare });
  }

  get artCredit() {
    const { pack, cardWords } = this.loaded;
    const credit = emojiCredit(pack, this.ink, pack.show !== "word");
    return credit && unbreakable(cardWords.text("card-art-credit", { credit }));
  }

  /** @param {string} code */
  stampText(code) {
    return [...(this.artCredit ? [this.artCredit] : []), this.loaded.seed, code].join(" · ");
  }

  fillMarkup() {
    const { pack, theme } = this.loaded;
    const slot = this.slot(trusted(theme.card));
    const card = find(slot, ".card");
    card.classList.add(this.layout.shape, `kind-${pack.kind}`);
    card.classList.toggle("saver", this.ink === "saver");
    card.classList.toggle("long-stamp", this.loaded.seed.length > 13 || this.artCredit.length > 27);
    card.classList.toggle(
      "long-labels",
      pack.header.some((label) => [...label].length > 2),
    );
    card.classList.toggle("no-header", !pack.header.length);
    card.style.setProperty("--columns", `${pack.columns}`);
    if (pack.subtitle)
      addAboveBoard(card, pack.subtitle.length > 50 ? "subtitle long" : "subtitle");
    if (this.showsGoal) addAboveBoard(card, "goal-line");
    labelNameLine(find(card, ".name"), this.loaded.cardWords.text("card-name"));
    if (this.loaded.logo) addLogo(card, this.loaded.logo, theme.colors.paper);
    if (!(pack.nameLine || pack.names.length) || !this.layout.paper) find(card, ".name").remove();

    const [header, squares, label, free] = [".header", ".squares", ".label", ".free"].map((part) =>
      find(card, part),
    );
    header.replaceChildren(...pack.header.map(() => copy(label)));
    if (!pack.header.length) header.remove();
    // A header in Arabic or Hebrew starts at the right, and its columns with it.
    header.dir = squares.dir = directionOf(pack.header.join(""));
    squares.replaceChildren(
      ...range(0, pack.rows * pack.columns).map((index) => {
        const square = index === freeSquare(pack) ? free : element("div");
        const [row, column] = [Math.floor(index / pack.columns), index % pack.columns];
        square.classList.add("square", `row-${row + 1}`, `column-${column + 1}`);
        square.classList.toggle("odd", (row + column) % 2 === 1);
        return square;
      }),
    );
    return slot;
  }

  /** Browsers snap rules to whole pixels, so squares are equal only if their sizes are whole. */
  evenSquares() {
    const { rows, columns } = this.loaded.pack;
    const [card, board, squares] = [".card", ".board", ".squares"].map((part) =>
      find(this.template, part),
    );
    sized(card, { "--gap": Math.round(parseFloat(getComputedStyle(squares).columnGap) || 0) });
    const { width, height } = find(squares, ".square").getBoundingClientRect();
    const [across, down] = [((width % 1) * columns) / 2, (height % 1) * rows];
    const { marginLeft, marginRight, marginBottom } = getComputedStyle(board);
    sized(board, {
      "margin-left": parseFloat(marginLeft) + across,
      "margin-right": parseFloat(marginRight) + across,
      "margin-bottom": parseFloat(marginBottom) + down,
    });
    squares.style.gridTemplate = `repeat(${rows}, ${Math.floor(height)}px) / repeat(${columns}, ${Math.floor(width)}px)`;
  }

  measure() {
    const { loaded, template } = this;
    const { pack } = loaded;
    const card = find(template, ".card");
    if (pack.color && this.ink !== "saver") showColor(card, pack.color, loaded.theme.colors.accent);
    if (pack.blank && !addWordBank(card, loaded))
      this.misfits.push({ part: pack.kind, text: loaded.cardWords.text("card-word-bank") });
    this.evenSquares();
    const origin = template.getBoundingClientRect();
    const place = (/** @type {HTMLElement} */ node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      return {
        left: Math.round(left - origin.left),
        top: Math.round(top - origin.top),
        width,
        height,
      };
    };

    this.setTexts("title", findAll(template, ".title"), [pack.title]);
    this.setSubtitle();
    const goal = this.showsGoal ? measureGoal(this, find(template, ".goal-line")) : null;
    this.setTexts("header", findAll(template, ".letter"), pack.header);
    this.setTexts("free", findAll(template, ".free-text"), [pack.free ?? ""]);
    const stamp = this.fitTexts("", [find(template, ".stamp")], [this.stampText(WIDEST_CODE)]);
    const numberBox = find(template, ".number");
    const around = loaded.cardWords
      .text("card-number", { number: "\n" })
      .split("\n")
      .map(unbreakable);
    const widestNumber = around.join("0".repeat(Math.max(3, `${pack.cards}`.length)));
    const { color, textAlign } = getComputedStyle(numberBox);

    const squares = findAll(template, ".square").map(place);
    const style = getComputedStyle(find(template, ".square:not(.free)"));
    const { width, height } = squares[0];
    const corner = style.borderTopLeftRadius;
    const radius = parseFloat(corner) * (corner.includes("%") ? Math.min(width, height) / 100 : 1);
    const clear = Math.max(2.5, Math.min(width, height) * 0.055, radius * 0.3);
    const inset = Math.ceil(parseFloat(style.borderTopWidth) + clear);
    const room = { width: width - 2 * inset, height: height - 2 * inset };
    const figure = parseFloat(style.getPropertyValue("--figure")) || 0.56;
    // An outline that is drawn inward is the square's rule too.
    const outline = style.outlineStyle === "none" ? 0 : -parseFloat(style.outlineOffset);
    const rule = Math.max(this.ink === "saver" ? 0 : parseFloat(style.borderTopWidth), outline);
    const edge = { reach: inset - rule, radius: Math.max(0, radius - rule), rule };
    const nameLine = this.measureNameLine(place);
    pinContainerUnits(template, loaded.theme.css);
    return {
      squares,
      inset,
      stamp,
      goal,
      nameLine,
      faces: new Faces(loaded, room, figure, this.ink === "saver", edge),
      number: {
        ...this.fitTexts("cards", [numberBox], [widestNumber]),
        at: place(numberBox),
        // The words before and after the digits.
        around,
        color,
        alignment: { center: 0.5, right: 1, end: 1 }[textAlign] ?? 0,
      },
    };
  }

  /**
   * One size for texts in boxes of the same kind, up to the boxes' own font size.
   * @param {string} part
   * @param {HTMLElement[]} nodes
   * @param {string[]} texts
   */
  fitTexts(part, nodes, texts) {
    const style = getComputedStyle(nodes[0]);
    const typeface = this.loaded.typeface(style.fontFamily);
    const box = { width: nodes[0].clientWidth - 1, height: nodes[0].clientHeight - 1 };
    const most = Math.max(parseFloat(style.fontSize), SMALLEST);
    const sizes = texts.map((text) => {
      const size = typeface.largest(text, box, most);
      if (size < SMALLEST) this.misfits.push({ part, text: part ? text : this.loaded.seed });
      // One line looks better than two, unless it costs much size.
      const single = typeface.largest(unbreakable(text), box, most);
      return single >= Math.max(size * 0.8, SMALLEST) ? single * 0.999 : size;
    });
    return { typeface, box, size: Math.min(...sizes) };
  }

  /** @param {string} part @param {HTMLElement[]} nodes @param {string[]} texts */
  setTexts(part, nodes, texts) {
    if (!nodes.length) return;
    const { typeface, box, size } = this.fitTexts(part, nodes, texts);
    nodes.forEach((node, index) => node.append(typeface.set(texts[index], box, size, 0.5).node));
  }

  /**
   * Where players' names go: on the line, after its label.
   * @param {(node: HTMLElement) => {left: number, top: number, width: number, height: number}} place
   */
  measureNameLine(place) {
    const [line] = findAll(this.template, ".name");
    if (!line || !this.loaded.pack.names.length) return null;
    const { left, top, width, height } = place(line);
    const label = new Range();
    label.selectNodeContents(line);
    const [words, whole] = [label, line].map((part) => part.getBoundingClientRect());
    const taken = Math.min(Math.max(0, words.right - whole.left), width / 2) + 10;
    const box = {
      width: width - taken - parseFloat(getComputedStyle(line).paddingRight),
      height: height * 0.8,
    };
    const { fontFamily, color } = getComputedStyle(line);
    const typeface = this.loaded.typeface(fontFamily, false);
    const sizeOf = (/** @type {string} */ name) => typeface.largest(name, box, height * 0.62);
    for (const text of this.loaded.pack.names)
      if (sizeOf(text) < SMALLEST) this.misfits.push({ part: "", text });
    /** @param {string} name */
    const draw = (name) => {
      const node = sized(
        element("div", "card-number", typeface.set(name, box, sizeOf(name)).node),
        box,
      );
      node.style.color = color;
      return node;
    };
    return { left: Math.round(left + taken), top: Math.round(top + height * 0.17), box, draw };
  }

  /** The subtitle's plate is as wide as its text. */
  setSubtitle() {
    const { subtitle } = this.loaded.pack;
    for (const node of findAll(this.template, ".subtitle")) {
      this.setTexts("subtitle", [node], [subtitle]);
      const text = new Range();
      text.selectNodeContents(find(node, ".words"));
      sized(node, { "--text-width": text.getBoundingClientRect().width });
    }
  }

  /**
   * The card without its faces and its number.
   * @param {string} code
   */
  blank(code, everyoneWins = false) {
    const slot = copy(this.template);
    if (this.goal) find(slot, ".goal-line").append(this.goal(everyoneWins));
    const { typeface, box, size } = this.stamp;
    find(slot, ".stamp").append(typeface.set(this.stampText(code), box, size).node);
    return slot;
  }

  /** Text in the style of the card's number. @param {string} text */
  numberText(text) {
    const { typeface, box, size, color } = this.number;
    const node = sized(element("div", "card-number", typeface.set(text, box, size).node), box);
    node.style.color = color;
    return node;
  }

  /** Where each square's face goes. */
  get facePlaces() {
    return this.squares.map(({ left, top }) => [left + this.inset, top + this.inset]);
  }

  /**
   * One card, for a screen.
   * @param {Card} cells
   * @param {number} number
   * @param {string} code
   */
  card(cells, number, code, everyoneWins = false) {
    const bingo = new BingoPieces(this, everyoneWins);
    const parts = bingo.card(cells, number, code).map(placer(bingo.pieces));
    const [width, height] = this.layout.card;
    return sized(element("div", "sheet", ...parts), { width, height });
  }

  /**
   * The first card, or the first sheet of tickets.
   * @param {Card[]} cards
   * @param {string} code
   */
  sample(cards, code, everyoneWins = false) {
    if (this.loaded.pack.traits.strip === 1) return this.card(cards[0], 1, code, everyoneWins);
    return sheetsOf(bingoCards(this, { cards: cards.slice(0, this.layout.per_page), code }))[0];
  }
}

/**
 * Makes room for a line above the board, so no theme's template needs to know of it. Where
 * the card is not a plain stack, as on a ticket, the room is taken from the board.
 * @param {HTMLElement} card
 * @param {string} className
 */
function addAboveBoard(card, className) {
  const board = find(card, ".board");
  const line = element("div", className);
  if (board.parentElement === card && !card.matches(".strip")) board.before(line);
  else board.prepend(line);
}

/**
 * Words of a theme's own, such as "Player", stay as they are.
 * @param {HTMLElement} line
 * @param {string} label
 */
function labelNameLine(line, label) {
  line.querySelector(".name-label")?.append(label);
  // Templates that were copied from an earlier base/card.html have the English word written in.
  for (const node of [line, ...findAll(line, "*")].flatMap((part) => [...part.childNodes])) {
    if (node instanceof Text)
      node.data = node.data.replace(/^(\s*)Name(?=:?\s*$)/, (_, space) => space + label);
  }
}
