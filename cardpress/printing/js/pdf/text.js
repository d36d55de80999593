// Text as the browser laid it out, as PDF drawing commands.

import { familiesIn } from "./fonts.js";
import { colorOf, numbers } from "./geometry.js";

/** @import { Font, Fonts } from "./fonts.js" */
/** @import { Rect } from "./geometry.js" */

/**
 * @typedef {object} Word Or the part of one that shares a font and a line.
 * @property {string} text With the space after it, if there is one.
 * @property {Font} font
 * @property {number} size
 * @property {string} rgb
 * @property {Rect} rect
 * @property {number} baseline
 */

/** What needs no shaping beyond kerning, and runs from left to right. */
const SIMPLE = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u;
/** Accents that stand alone, and whatever joins emoji. */
const COMBINING = /[\p{M}\u200d\p{Emoji_Presentation}]/u;

/**
 * Whether a font's glyphs, filled with one color, are all there is to it.
 * @param {CSSStyleDeclaration} css
 */
const isPlain = (css) =>
  css.textShadow === "none" &&
  css.textTransform === "none" &&
  css.textDecorationLine === "none" &&
  css.writingMode === "horizontal-tb" &&
  css.fontVariantCaps === "normal" &&
  css.fontVariantNumeric === "normal" &&
  css.fontFeatureSettings === "normal" &&
  (css.fontStyle === "normal" || css.fontSynthesisStyle === "none") &&
  (Number(css.fontWeight) < 600 || css.fontSynthesisWeight === "none") &&
  !parseFloat(css.letterSpacing) &&
  !parseFloat(css.webkitTextStrokeWidth) &&
  colorOf(css.webkitTextFillColor).alpha === 1;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, number>} */
const ascents = new Map();

/**
 * The share of a line's box that is above the baseline, as this browser rounds it.
 * @param {string} font
 */
function ascentShare(font) {
  if (!ascents.has(font)) {
    ruler.font = font;
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ruler.measureText("x");
    ascents.set(font, above / (above + below));
  }
  return /** @type {number} */ (ascents.get(font));
}

const range = document.createRange();

/** A rectangle for each line that some text is on. @param {Text} node */
export function linesOf(node, start = 0, end = node.length) {
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((rect) => rect.width > 0.01);
}

/**
 * The words that a PDF can hold, and whether drawing them shows all of the text.
 * @param {Text} node
 * @param {CSSStyleDeclaration} css Its parent's.
 * @param {Fonts} fonts
 */
export function readWords(node, css, fonts) {
  const parent = /** @type {HTMLElement} */ (node.parentElement);
  const lines = linesOf(node);
  // Asking for ::first-line is slow, and only a block of several lines needs it.
  const hasFirstLine = lines.length > 1 && css.display !== "inline";
  const styles = [hasFirstLine ? getComputedStyle(parent, "::first-line") : css, css].map(
    (style) => ({
      families: familiesIn(style.fontFamily),
      size: parseFloat(style.fontSize),
      ascent: ascentShare(`${style.fontSize} ${style.fontFamily}`),
      rgb: colorOf(style.webkitTextFillColor).rgb,
    }),
  );
  /** @type {Word[]} */
  const words = [];
  let complete = isPlain(css);

  /** @param {number} start @param {string} typed @param {string} space */
  function add(start, typed, space) {
    const text = typed.replace(/\p{Cf}/gu, "");
    const rects = linesOf(node, start, start + typed.length);
    if (!text || !rects.length) return;
    const rect = rects[rects.length - 1];
    const { families, size, ascent, rgb } = styles[rect.top < lines[0].top + 1 ? 0 : 1];
    const characters = [...text];
    if (characters.some((one) => fonts.isAssembled(families, one))) complete = false;
    const [font, ...others] = new Set(characters.map((one) => fonts.fontFor(families, one)));
    if (characters.length > 1 && (rects.length > 1 || others.length)) {
      // A soft hyphen that the browser used is drawn, but is not in the text.
      if (rects.length > 1 && typed.includes("\u00ad")) complete = false;
      for (const { 0: one, index } of typed.matchAll(/./gu)) {
        add(start + index, one, index + one.length === typed.length ? space : "");
      }
    } else if (!font) complete = false;
    else {
      const baseline = rect.top + rect.height * ascent;
      words.push({ text: text + space, font, size, rgb, rect, baseline });
    }
  }

  for (const { 1: word, 2: space, index } of node.data.matchAll(/(\S+)(\s?)/gu)) {
    const letters = [...word];
    if (COMBINING.test(word) || !letters.every((one) => SIMPLE.test(one))) complete = false;
    else add(index, word, space && " ");
  }
  // Right-to-left text mirrors its brackets and reorders its sums.
  if (css.direction === "rtl" && /[^\s\p{L}\p{N}]/u.test(node.data.trim())) complete = false;
  return { words, complete };
}

/**
 * Hidden words can be searched for and copied, over a picture of themselves.
 * @param {Word[]} words
 * @param {boolean} hidden
 * @param {Fonts} fonts
 */
export function wordsDrawing(words, hidden, fonts) {
  if (!words.length) return "";
  let setting = "";
  let pen = { x: NaN, y: NaN };
  const commands = words.map(({ text, font, size, rgb, rect, baseline }) => {
    fonts.used.add(font);
    // WebKit rounds a word's edges outward, so a word that follows on keeps the font's own spacing.
    const follows = pen.y === baseline && Math.abs(pen.x - rect.left) < 1;
    const x = follows ? pen.x : rect.left;
    // No word takes more room than the browser gave it.
    const squeeze = (rect.right - rect.left) / (font.shape(text.trimEnd()).width * size);
    const across = squeeze < 0.99 ? squeeze : 1;
    const { glyphs, width } = font.shape(text);
    pen = { x: x + width * size * across, y: baseline };
    const wanted = `/${font.name} ${numbers(size)} Tf ${rgb} rg `;
    const change = wanted === setting ? "" : (setting = wanted);
    return `${change}${numbers(across, 0, 0, -1, x, baseline)} Tm ${glyphs} TJ`;
  });
  return `BT ${hidden ? 3 : 0} Tr ${commands.join("\n")} ET\n`;
}
