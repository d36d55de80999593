// What a Word document's styles say of its text. Twin of packs/lists/formats/office/word_styles.py.

import { matches } from "../../dialects.js";
import { attribute, find, findAll, valueAt } from "./xml.js";

// Styles can be based on each other in a circle.
const LONGEST_CHAIN = 12;
const BODY_LEVEL = "9";

/**
 * @param {Element} parent
 * @param {string} name
 * @param {string} id
 */
const byId = (parent, name, id) =>
  new Map(findAll(parent, name).map((one) => [attribute(one, id), one]));

export class Styles {
  /** @type {Map<Element, number>} */
  counts = new Map();

  /**
   * @param {Element} styles
   * @param {Element} numbering
   */
  constructor(styles, numbering) {
    this.byId = byId(styles, "style", "styleId");
    this.kinds = byId(numbering, "abstractNum", "abstractNumId");
    this.lists = byId(numbering, "num", "numId");
  }

  /**
   * An element, the style that it names at `path`, and the styles which that is based on.
   * @param {Element} element
   * @param {string} path
   */
  chain(element, path) {
    const chain = [element];
    let style = this.byId.get(valueAt(element, path));
    while (style && chain.length < LONGEST_CHAIN) {
      chain.push(style);
      style = this.byId.get(valueAt(style, "basedOn"));
    }
    return chain;
  }

  /**
   * The next label of a heading's list, if it has words, as "Week 2" has.
   * @param {Element[]} chain
   */
  automaticHeading(chain) {
    const level = this.#level(chain);
    const label = valueAt(level, "lvlText").slice(0, 40);
    if (!level || !/^[^%]{3,}%[1-9][^%]*$/.test(label) || valueAt(level, "numFmt") !== "decimal")
      return "";
    const count = this.counts.get(level) ?? 0;
    this.counts.set(level, count + 1);
    return label.replace(/%[1-9]/, String(Number(valueAt(level, "start") || 1) + count));
  }

  /**
   * What stands for an automatic marker. Letters get their own, for a quiz's choices.
   * @param {Element[]} chain
   */
  bullet(chain) {
    if (valueAt(this.#level(chain), "numFmt").endsWith("Letter")) return "◦ ";
    const hasMarker = !["", "0"].includes(setting(chain, "pPr/numPr/numId"));
    return hasMarker || chain.map(styleName).some(matches("list_style")) ? "• " : "";
  }

  /** @param {Element[]} chain */
  #level(chain) {
    const list = this.lists.get(setting(chain, "pPr/numPr/numId"));
    const kind = this.kinds.get(valueAt(list, "abstractNumId"));
    const depth = setting(chain, "pPr/numPr/ilvl") || "0";
    return kind && findAll(kind, "lvl").find((one) => attribute(one, "ilvl") === depth);
  }
}

/**
 * The nearest value of a property, or "". One that is only named is "on".
 * @param {Element[]} chain
 * @param {string} path
 */
export function setting(chain, path, name = "val") {
  const found = chain.map((element) => find(element, path)).find(Boolean);
  return found ? attribute(found, name, "on") : "";
}

/**
 * @param {Element[]} chain
 * @param {string} path
 */
export const isOn = (chain, path) => ["on", "1", "true"].includes(setting(chain, path));

/**
 * A style's name, or the id that a paragraph gives for its style.
 * @param {Element} element
 */
export const styleName = (element) => valueAt(element, "name") || valueAt(element, "pPr/pStyle");

/** @param {Element[]} chain */
export function isHeading(chain) {
  for (const element of chain) {
    const level = valueAt(element, "pPr/outlineLvl");
    if (level) return level !== BODY_LEVEL;
    if (matches("heading_style")(styleName(element))) return true;
  }
  return false;
}
