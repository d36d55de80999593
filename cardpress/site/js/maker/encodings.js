// A text file that does not name its encoding: its owner picks the reading that looks right.

import { element } from "../../../basics/js/dom.js";
import { button } from "../../../basics/js/buttons.js";

const ENCODINGS = `windows-1251 windows-1250 windows-1252 windows-1253 windows-1254 windows-1255
  windows-1256 windows-1257 windows-874 shift_jis gbk big5 euc-kr koi8-r macintosh`.split(/\s+/);
const SAMPLE_LENGTH = 30;
const FOREIGN = /[^\0-\x7f]/;
/** Rare in real words: a symbol, a capital after a small letter, three accented letters running. */
const ODD = /[^\0-\x7f\p{L}\p{M}]|\p{Ll}\p{Lu}|[À-ž]{3}|[a-z][^\P{L}\p{sc=Latin}]|[ｦ-ﾟ]/gu;

/**
 * The first words that are not plain ASCII, or "" if the encoding cannot be right.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function telltale(bytes, encoding) {
  try {
    const words = new TextDecoder(encoding, { fatal: true }).decode(bytes).split(/\s+/);
    return words
      .filter((word) => FOREIGN.test(word))
      .slice(0, 100)
      .join(" ");
  } catch {
    return "";
  }
}

/**
 * A button for each way to read the file, with a sample as its label. The likeliest come first.
 * @param {File} file
 * @param {(encoding: string) => unknown} choose
 */
export async function encodingChoices(file, choose) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const readings = ENCODINGS.map((encoding) => ({ encoding, text: telltale(bytes, encoding) }));
  const oddness = (/** @type {string} */ text) => (text.match(ODD)?.length ?? 0) / text.length;
  const buttons = readings
    .filter(({ text }, at) => text && readings.findIndex((one) => one.text === text) === at)
    .sort((a, b) => oddness(a.text) - oddness(b.text))
    .map(({ encoding, text }) => {
      const sample = [...text].slice(0, SAMPLE_LENGTH).join("");
      const choice = button(sample, "button small", () => choose(encoding));
      return Object.assign(choice, { dir: "auto", title: encoding });
    });
  return element("div", "encodings", ...buttons);
}
