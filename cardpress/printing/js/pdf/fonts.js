// The page's fonts inside a PDF: which one draws a character, and the commands that draw a word.

import { fontkit } from "../../../libraries/js/pdf.js";
import { loadedFonts } from "../card/loaded-theme.js";
import { fileAt } from "./files.js";
import { numbers } from "./geometry.js";

/** @import { PDFDocument, PDFFont, PDFRef } from "../../../libraries/js/pdf.js" */

/** The names in a font-family. @param {string} css */
export const familiesIn = (css) => css.split(",").map((name) => name.replace(/^[\s"]+|"$/g, ""));

/** One font file, of which the PDF gets only the glyphs that it uses. */
export class Font {
  /**
   * @param {string} name In the PDF's resources.
   * @param {any} file From fontkit.
   * @param {PDFFont} embedded
   */
  constructor(name, file, embedded) {
    this.name = name;
    this.file = file;
    this.embedded = embedded;
    /** @type {Map<string, {glyphs: string, width: number}>} */
    this.shaped = new Map();
  }

  /** The text's glyphs with their kerning, and its width in ems. @param {string} text */
  shape(text) {
    let shaped = this.shaped.get(text);
    if (!shaped) {
      const { glyphs, positions, advanceWidth } = this.file.layout(text, features());
      const codes = this.embedded.encodeText(text).asString().match(/.{4}/g) ?? [];
      const kerned = codes.map((code, index) => {
        const kerning = glyphs[index].advanceWidth - positions[index].xAdvance;
        return kerning ? `${code}>${numbers((1000 * kerning) / this.file.unitsPerEm)}<` : code;
      });
      shaped = { glyphs: `[<${kerned.join("")}>]`, width: advanceWidth / this.file.unitsPerEm };
      this.shaped.set(text, shaped);
    }
    return shaped;
  }
}

/** No ligatures, so that a search finds the words. A function, since fontkit changes the object. */
const features = () => ({ liga: false, clig: false });

export class Fonts {
  /** @param {PDFDocument} pdf */
  constructor(pdf) {
    this.pdf = pdf;
    pdf.registerFontkit(fontkit);
    /**
     * By family. Null for a font that only the browser can draw.
     * @type {Map<string, Font | null>}
     */
    this.opened = new Map();
    /** @type {Set<Font>} */
    this.used = new Set();
  }

  /** Readies each font that the page has loaded. */
  async open() {
    const fresh = [...loadedFonts()].filter(([family]) => !this.opened.has(family));
    const files = await Promise.all(fresh.map(([, url]) => url.endsWith("tf") && fileAt(url)));
    for (const [index, [family]] of fresh.entries()) {
      this.opened.set(family, null);
      const blob = files[index];
      if (!blob) continue;
      const bytes = new Uint8Array(await blob.arrayBuffer());
      const file = /** @type {any} */ (fontkit.create(bytes));
      if (file.COLR) continue;
      const number = this.opened.size;
      // Six capitals and a plus sign tell a reader that this is only part of the font.
      const tag = `${number}`
        .padStart(6, "0")
        .replace(/./g, (digit) => "ABCDEFGHIJ"[Number(digit)]);
      const customName = `${tag}+${file.postscriptName}`;
      const options = { subset: true, features: features(), customName };
      this.opened.set(
        family,
        new Font(`F${number}`, file, await this.pdf.embedFont(bytes, options)),
      );
    }
  }

  /**
   * The font that the browser takes a character from, if a PDF can use it.
   * @param {string[]} families
   * @param {string} character
   */
  fontFor(families, character) {
    for (const family of families) {
      const font = this.opened.get(family);
      if (!font) return null;
      if (font.file.hasGlyphForCodePoint(character.codePointAt(0))) return font;
    }
    return null;
  }

  /**
   * Whether the browser builds it from a letter and an accent, as its first font lacks it.
   * @param {string[]} families
   * @param {string} character
   */
  isAssembled([family], character) {
    const has = (/** @type {string} */ one) =>
      this.opened.get(family)?.file.hasGlyphForCodePoint(one.codePointAt(0));
    return !has(character) && [...character.normalize("NFD")].every(has);
  }

  /** @returns {Record<string, PDFRef>} */
  resources() {
    return Object.fromEntries([...this.used].map((font) => [font.name, font.embedded.ref]));
  }
}
