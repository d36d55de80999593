// Bytes to text, whatever saved them. Twin of `decode` in packs/text.py.

import DIALECTS from "../dialects.js";
import { pattern, rewrite } from "./dialects.js";
import { refusal } from "./messages.js";
import { maxBy, occurrences } from "./counting.js";
import { baseLanguage } from "../text.js";

/** @import {Warn} from "./messages.js" */

/** A file that starts with one of these says what it is, and needs no download of the detector. */
const BYTE_ORDER_MARKS = {
  "utf-32-le": "\xff\xfe\0\0",
  "utf-32-be": "\0\0\xfe\xff",
  "utf-8": "\xef\xbb\xbf",
  "utf-16-le": "\xff\xfe",
  "utf-16-be": "\xfe\xff",
};
/**
 * Where a browser does not know chardet's name for an encoding.
 * @type {Record<string, string>}
 */
const BROWSER_NAMES = {
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "mac-roman": "macintosh",
  cp874: "windows-874",
  cp932: "shift_jis",
  cp949: "euc-kr",
  big5hkscs: "big5",
};

/** @param {Uint8Array} bytes @param {string} start A character for each byte. */
export const startsWith = (bytes, start) =>
  [...start].every((byte, at) => bytes[at] === byte.charCodeAt(0));

/**
 * @param {Uint8Array} bytes
 * @param {string} named An encoding that the user chose, or "".
 * @param {string} language The pack's, or "".
 * @param {Warn} warn
 */
export async function decode(bytes, named, language, warn) {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => startsWith(bytes, mark));
  const encoding = marked?.[0] || named || (await encodingOf(bytes, language));
  if (!encoding) throw refusal(0, bytes.includes(0) ? "list-not-text" : "list-unknown-encoding");
  const whole = decodeAs(bytes, encoding);
  if (whole === null) throw refusal(0, "list-wrong-encoding", { encoding });
  const text = rewrite("line_ends", withoutPadding(whole));
  if (text.includes("\0")) throw refusal(0, "list-not-text");
  const lineAt = (/** @type {number} */ at) => occurrences(text.slice(0, at), "\n") + 1;
  const isGuess = !named && !encoding.startsWith("utf");
  const sample = isGuess && pattern("not_ascii").exec(text);
  if (sample)
    warn(lineAt(sample.index), "list-legacy-encoding", { encoding, text: sample[0].trim() });
  const garbled = pattern("garbled").exec(text);
  if (garbled) warn(lineAt(garbled.index), "list-garbled", { text: garbled[0] });
  return text;
}

/** @param {Uint8Array} bytes @param {string} language */
async function encodingOf(bytes, language) {
  const asUtf8 = decodeAs(bytes, "utf-8");
  if (asUtf8 !== null && !withoutPadding(asUtf8).includes("\0")) return "utf-8";
  const { chardet } = await import("../../../libraries/js/encodings.js");
  const margins = { ...DIALECTS.encodings };
  for (const [name, codes] of Object.entries(DIALECTS.encodings_by_language)) {
    if (codes.split(" ").includes(baseLanguage(language))) margins[name] = 0;
  }
  const guesses = chardet.detectAll(bytes, {
    ignoreThreshold: true,
    maxBytes: bytes.length,
    includeEncodings: Object.keys(margins),
    compatNames: false,
  });
  // chardet leaves out an encoding in which it finds no letters, as in a list of fractions.
  const fits = !pattern("not_cp1252").test(decodeAs(bytes, "cp1252") ?? "");
  const all = [...guesses, ...(fits ? [{ encoding: "cp1252", confidence: 0 }] : [])];
  return maxBy(all, (one) => one.confidence - (margins[one.encoding ?? ""] ?? 0)).encoding;
}

/**
 * Null if the bytes are not valid in this encoding.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function decodeAs(bytes, encoding) {
  try {
    if (!encoding.startsWith("utf-32"))
      return new TextDecoder(BROWSER_NAMES[encoding] ?? encoding, { fatal: true }).decode(bytes);
    // Browsers have no decoder for UTF-32.
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let text = "";
    for (let at = 0; at < bytes.length; at += 4)
      text += String.fromCodePoint(view.getUint32(at, encoding.endsWith("le")));
    return text;
  } catch {
    return null;
  }
}

/**
 * Old editors end a file with Ctrl-Z or zeros.
 * @param {string} text
 */
function withoutPadding(text) {
  let end = text.length;
  while (end && "\0\x1a".includes(text[end - 1])) end--;
  return text.slice(0, end);
}
