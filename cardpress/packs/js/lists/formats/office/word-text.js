// The paragraphs and tables that Word shows. Twin of packs/lists/formats/office/word_text.py.

import DIALECTS from "../../../dialects.js";
import { matches, rewrite } from "../../dialects.js";
import { joinRuns } from "../raised.js";
import { linear } from "./equations.js";
import { isHeading, isOn, setting, styleName } from "./word-styles.js";
import { attribute, children, descendants, find, findAll, valueAt } from "./xml.js";

/** @import {Run} from "../raised.js" */
/**
 * @typedef {object} Paragraph
 * @property {string} text
 * @property {string} headingStyle Tells one kind of heading from another, and is "" for other text.
 * @property {string} bullet
 */
/** @typedef {Paragraph | {rows: Block[][][]}} Block A paragraph, or a table's rows of cells. */

/** Stands for what Word shows and text cannot hold. */
export const UNREADABLE = "\ufffc";
// See the rewrite `word_paragraph`.
const DINGBAT = "\u2062";
/** @type {Record<string, string>} */
const SIGNS = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
const PARTS_OF_A_RUN = [
  "fldChar",
  "instrText",
  "t",
  "sym",
  "ruby",
  "txbxContent",
  "OLEObject",
  ...Object.keys(SIGNS),
];
// Deleted and moved-away text, pronunciation, and properties, which hold tab stops.
const NEVER_SHOWN = ["del", "moveFrom", "rt", "pPr", "rPr", "sdtPr"];
const HAS_NO_TEXT = ["sdtPr/showingPlcHdr", "sdtPr/checkbox", "trPr/del", "tcPr/cellDel"];

export class TextReader {
  /** @type {boolean[]} For each open field, whether its code has ended and its result begun. */
  fields = [];

  /** @param {import("./word-styles.js").Styles} styles */
  constructor(styles) {
    this.styles = styles;
  }

  /**
   * A text box follows the paragraph that it is anchored in.
   * @param {Element} parent
   * @returns {Block[]}
   */
  blocks(parent) {
    /** @type {Run[]} */
    const runs = [];
    return shown(parent, ["p", "tbl"]).flatMap((element, at, elements) => {
      if (element.localName === "tbl") {
        const rows = shown(element, ["tr"]);
        return withoutFrame(rows.map((row) => shown(row, ["tc"]).map((cell) => this.blocks(cell))));
      }
      const chain = this.styles.chain(element, "pPr/pStyle");
      /** @type {Block[]} */
      const boxes = [];
      for (const run of this.#runs(element, chain, boxes)) runs.push(run);
      // A paragraph whose end is deleted or hidden runs on into the next.
      const isJoined =
        isOn([...findAll(element, "pPr"), ...chain.slice(1)], "rPr/vanish") ||
        ["del", "moveFrom"].some((change) => find(element, `pPr/rPr/${change}`));
      if (isJoined && at < elements.length - 1) return boxes;
      const paragraph = this.#paragraph(runs.splice(0), chain);
      return chain.map(styleName).some(matches("contents_style")) ? boxes : [paragraph, ...boxes];
    });
  }

  /**
   * @param {Run[]} runs
   * @param {Element[]} chain
   * @returns {Paragraph}
   */
  #paragraph(runs, chain) {
    const headingStyle = isHeading(chain) ? valueAt(chain[0], "pPr/pStyle") || "outline" : "";
    const label = headingStyle && this.styles.automaticHeading(chain);
    const text = `${label} ${rewrite("word_paragraph", joinRuns(runs)).trim()}`.trim();
    return { text, headingStyle, bullet: this.styles.bullet(chain) };
  }

  /**
   * @param {Element} parent
   * @param {Element[]} outer The paragraph and its styles.
   * @param {Block[]} boxes Text boxes are added to these.
   * @returns {Generator<Run>}
   */
  *#runs(parent, outer, boxes) {
    for (const run of shown(parent, ["r", "oMath"])) {
      if (run.localName === "oMath") {
        if (this.fields.every(Boolean)) yield { text: linear(run), position: "" };
        continue;
      }
      const chain = [...this.styles.chain(run, "rPr/rStyle"), ...outer.slice(1)];
      const [font, position] = [
        setting(chain, "rPr/rFonts", "ascii"),
        setting(chain, "rPr/vertAlign"),
      ];
      const isHidden = isOn(chain, "rPr/vanish");
      for (const part of shown(run, PARTS_OF_A_RUN)) {
        const kind = part.localName;
        if (kind === "fldChar") this.#enterField(attribute(part, "fldCharType"));
        else if (isHidden || (kind !== "instrText" && !this.fields.every(Boolean))) continue;
        else if (kind === "ruby") yield* this.#runs(part, outer, boxes);
        else if (kind === "txbxContent") boxes.push(...this.blocks(part));
        else yield { text: textOf(part, font), position };
      }
    }
  }

  /** @param {string} stage */
  #enterField(stage) {
    if (stage !== "begin") this.fields.pop();
    if (stage === "begin" || stage === "separate") this.fields.push(stage === "separate");
  }
}

/**
 * The outermost elements with these names, through links, controls and tracked insertions.
 * @param {Element} parent
 * @param {string[]} names
 * @returns {Element[]}
 */
function shown(parent, names) {
  let inside = children(parent);
  // The same thing twice, for newer and older programs.
  if (parent.localName === "AlternateContent")
    inside = inside.filter((one) => descendants(one, "t").length).slice(-1);
  return inside
    .filter(
      (child) =>
        !NEVER_SHOWN.includes(child.localName) && !HAS_NO_TEXT.some((path) => find(child, path)),
    )
    .flatMap((child) => (names.includes(child.localName) ? child : shown(child, names)));
}

/**
 * A table of one cell around another table is only a border.
 * @param {Block[][][]} rows
 */
function withoutFrame(rows) {
  const cells = rows.flat();
  return cells.length === 1 && cells[0].some((block) => "rows" in block) ? cells[0] : [{ rows }];
}

/**
 * @param {Element} part
 * @param {string} font
 */
function textOf(part, font) {
  const [kind, text] = [part.localName, part.textContent ?? ""];
  if (kind === "sym") return symbol(parseInt(attribute(part, "char"), 16), attribute(part, "font"));
  if (kind === "t" && ["Symbol", "Wingdings"].includes(font))
    return [...text].map((character) => symbol(character.codePointAt(0) ?? 0, font)).join("");
  if (kind === "OLEObject" || kind === "instrText")
    return /^\s*(equation|eq )/i.test(attribute(part, "ProgID", text)) ? UNREADABLE : "";
  return SIGNS[kind] ?? text;
}

/**
 * Word stores a symbol font's character as a byte, or as that byte after F0.
 * @param {number} code
 * @param {string} font
 */
function symbol(code, font) {
  const { symbol, wingdings } = DIALECTS.symbol_fonts;
  const byte = code >> 8 === 0xf0 ? code - 0xf000 : code;
  if (byte <= 32 || byte > 255) return String.fromCodePoint(byte);
  if (font === "Symbol") return symbol[byte - 32] ?? UNREADABLE;
  if (byte === code && !font.includes("dings")) return String.fromCodePoint(code);
  const sign = Object.keys(wingdings).find((sign) => wingdings[sign].includes(byte));
  return DINGBAT + ((font === "Wingdings" && sign) || UNREADABLE);
}
