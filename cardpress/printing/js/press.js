// What printing/press.py asks of the browser.

import { Design } from "./card.js";
import { copy } from "./dom.js";
import { inspectCard, setLineArt } from "./inspect.js";
import { kitSheets } from "./kit.js";
import { Look } from "./look.js";
import { layPaper, showSheets } from "./paper.js";

/** @typedef {{layout: import("./card.js").Layout, ink: string}} Setting */

const NUMBER_PARTS = ["Card ", ..."0123456789"];

/** @type {Look} */
let look;
/** @type {Map<string, Design>} */
const designs = new Map();

/** @param {Setting} setting */
function designFor({ layout, ink }) {
  const key = `${layout.card} ${ink}`;
  const design = designs.get(key) ?? new Design(look, layout, ink);
  designs.set(key, design);
  return design;
}

/** @param {Design} design @param {string | number} key An item, a number's part or a code. */
function piece(design, key) {
  let slot = design.slot();
  if (typeof key === "number" || key === "blank") {
    slot.append(copy(design.faces.face(key === "blank" ? null : key)));
  } else if (NUMBER_PARTS.includes(key)) {
    slot.appendChild(design.numberText(key.trim())).style.textAlign = "left";
  } else slot = design.blank(key);
  slot.classList.add("piece");
  return slot;
}

const press = {
  /** @param {{pack: import("../../packs/js/model.js").Pack, theme: import("./look.js").Theme, seed: string}} job */
  async load({ pack, theme, seed }) {
    look = await Look.load(pack, theme, seed);
    return look.faults;
  },

  /** @param {Setting} setting */
  misfits: (setting) => designFor(setting).misfits,

  /** One page for each piece; returns where they go on a card. @param {Setting & {keys: (string | number)[]}} order */
  async setPieces(order) {
    const design = designFor(order);
    const pieces = order.keys.map((key) => piece(design, key));
    await layPaper(
      pieces,
      order.layout.card.map((side) => side + 8),
    );
    const { at, box, typeface, size, textAlign } = design.number;
    return {
      squares: design.facePlaces,
      number: [at.left, at.top, box.width, { center: 0.5, right: 1, end: 1 }[textAlign] ?? 0],
      advances: Object.fromEntries(
        NUMBER_PARTS.map((part) => [part, typeface.measure(part).advance * size]),
      ),
    };
  },

  /** @param {{kit: import("./kit.js").Kit, page: number[], ink: string}} order */
  setKit: ({ kit, page, ink }) => layPaper(kitSheets(look, kit, page, ink), page),

  /** @param {Setting & {code: string, cards: (number | null)[][], scale: number}} order */
  async setCard(order) {
    const card = designFor(order).sample(order.cards, order.code);
    Object.assign(card.style, { scale: order.scale, transformOrigin: "0 0" });
    await showSheets([card]);
  },

  /** @param {Setting} setting */
  inspectCard: (setting) => inspectCard(designFor(setting)),

  /** @param {{items: number[], size: number, columns: number}} order */
  setLineArt: (order) => setLineArt(look, order),
};

Object.assign(window, { press });
