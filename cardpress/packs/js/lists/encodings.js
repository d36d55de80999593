// Bytes to text, whatever saved them. Twin of `decode` in packs/text.py.

import { matches, pattern, rewrite } from "./dialects.js";
import { refusal } from "./messages.js";
import { count, occurrences } from "./rows.js";

/** @import {Warn} from "./messages.js" */

const MARKS = {
  "utf-32le": "\xff\xfe\0\0",
  "utf-32be": "\0\0\xfe\xff",
  "utf-8": "\xef\xbb\xbf",
  "utf-16le": "\xff\xfe",
  "utf-16be": "\xfe\xff",
};
const LEGACY = { "windows-1252": "Windows-1252", macintosh: "Mac Roman" };

/** @param {Uint8Array} bytes @param {string} start A character for each byte. */
export const startsWith = (bytes, start) =>
  [...start].every((byte, at) => bytes[at] === byte.charCodeAt(0));

/**
 * @param {Uint8Array} bytes
 * @param {string} named An encoding that the user chose, or "".
 * @param {Warn} warn
 */
export function decode(bytes, named, warn) {
  const marked = Object.entries(MARKS).find(([, mark]) => startsWith(bytes, mark))?.[0];
  const encoding = marked ?? (named || unmarkedEncoding(bytes));
  let text;
  try {
    text = encoding.startsWith("utf-32")
      ? utf32(bytes, encoding)
      : new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (named || encoding !== "utf-8") throw refusal(0, "list-wrong-encoding", { encoding });
    text = legacy(bytes, warn);
  }
  // Old editors end a file with Ctrl-Z.
  let end = text.length;
  while (end && "\0\x1a".includes(text[end - 1])) end--;
  text = rewrite("line_ends", text.slice(0, end));
  if (text.includes("\0")) throw refusal(0, "list-not-text");
  const garbled = pattern("garbled").exec(text);
  if (garbled)
    warn(occurrences(text.slice(0, garbled.index), "\n") + 1, "list-garbled", { text: garbled[0] });
  return text;
}

/**
 * Browsers have no decoder for it.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function utf32(bytes, encoding) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 0; at < bytes.length; at += 4)
    text += String.fromCodePoint(view.getUint32(at, encoding.endsWith("le")));
  return text;
}

/** UTF-16 shows in its zero bytes, which all fall on one side. @param {Uint8Array} bytes */
function unmarkedEncoding(bytes) {
  const zeros = [...bytes.subarray(0, 4096).entries()].filter(([, byte]) => !byte);
  const odd = count(zeros, ([at]) => at % 2);
  const even = zeros.length - odd;
  if (Math.max(even, odd) <= 8 * Math.min(even, odd) + 1 || bytes.length % 2) return "utf-8";
  return even > odd ? "utf-16be" : "utf-16le";
}

/**
 * Western text as Windows or a Mac saved it. Other code pages cannot be told apart.
 * @param {Uint8Array} bytes
 * @param {Warn} warn
 */
function legacy(bytes, warn) {
  if (bytes.includes(0)) throw refusal(0, "list-not-text");
  const raw = new TextDecoder("utf-16le").decode(Uint16Array.from(bytes));
  for (const [label, encoding] of Object.entries(LEGACY)) {
    const text = new TextDecoder(label).decode(bytes);
    if (
      matches(`not_${label}`)(raw) ||
      matches("utf8_bytes")(raw) ||
      matches("wrong_code_page")(text)
    )
      continue;
    const at = bytes.findIndex((byte) => byte > 127);
    const sample =
      text
        .slice(Math.max(0, at - 20), at)
        .split(/[\r\n]/)
        .pop() + text.slice(at, at + 20).split(/[\r\n]/)[0];
    warn(occurrences(text.slice(0, at), "\n") + 1, "list-legacy-encoding", {
      encoding,
      text: sample.trim(),
    });
    return text;
  }
  throw refusal(0, "list-unknown-encoding");
}
