// Finds a clue or a picture inside an entry's text. Twin of packs/lists/phrases.py.

import { count, occurrences } from "./list-rows.js";

/** @import {Cell} from "./list-rows.js" */

// Spelled out, because Python has no emoji property and the two must agree. Symbols that are
// drawn as text by default, such as ♯ and ♠, count only with a selector.
const PICTOGRAPH = [
  String.raw`(?:[\u{1f300}-\u{1f64f}\u{1f680}-\u{1f6ff}\u{1f7e0}-\u{1f7f0}\u{1f90c}-\u{1f9ff}`,
  String.raw`\u{1fa70}-\u{1faff}\u{1f191}-\u{1f19a}\u231a\u231b\u23f0-\u23f3\u2600-\u2604`,
  String.raw`\u2614\u2615\u2648-\u2653\u267f\u2693\u26a1\u26aa\u26ab\u26bd\u26be\u26c4\u26c5`,
  String.raw`\u26d4\u26ea\u26f2-\u26fd\u2702\u2705\u2708-\u270f\u2728\u2744\u274c\u2753\u2757`,
  String.raw`\u2764\u2b1b\u2b1c\u2b50\u2b55]`,
  String.raw`|[\u00a9\u00ae\u203c-\u3299\u{1f000}-\u{1f2ff}](?=\ufe0f|[\u{1f3fb}-\u{1f3ff}]))`,
].join("");
const MODIFIER = String.raw`\ufe0f|[\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]|\u200d[^ ]`;
const EMOJI = new RegExp(
  String.raw`^(?:[\u{1f1e6}-\u{1f1ff}]{2}|[0-9#*]\ufe0f?\u20e3|${PICTOGRAPH}(?:${MODIFIER}){0,12})$`,
  "u",
);
const DIVIDERS = [/ (?:--?|–|—|=) |—/, /: /];
// Sums such as "9 - 4" and "x - y" have no two letters in a row.
const WORDING = /\p{L}{2}/u;

/** @param {string} text */
export const isEmoji = (text) => EMOJI.test(text);

/** The text and its picture: one emoji at either end, set off by a space. @param {string} text */
export function splitPicture(text) {
  const [start, end] = [text.indexOf(" "), text.lastIndexOf(" ")];
  const [first, last] = [text.slice(0, start), text.slice(end + 1)];
  if (start < 0 || isEmoji(first) === isEmoji(last)) return [text, ""];
  return isEmoji(first) ? [text.slice(start + 1), first] : [text.slice(0, end), last];
}

/** Each cell as a word and its definition, by the divider that most of them have. @param {Cell[]} cells */
export function splitDefinitions(cells) {
  const ways = DIVIDERS.map((divider) => {
    const pairs = cells.map((cell) => divide(cell, divider));
    const spaces = pairs.reduce((sum, pair) => sum + (pair ? occurrences(pair[0], " ") : 0), 0);
    return { pairs, spaces, divided: count(pairs, Boolean) };
  });
  // Where both fit, as in "cow: a farm animal - it moos", the shorter words are the right ones.
  return ways.sort((a, b) => b.divided - a.divided || a.spaces - b.spaces)[0].pairs;
}

/** @param {Cell} cell @param {RegExp} divider */
function divide({ text, literal }, divider) {
  const found = literal ? null : divider.exec(text);
  if (!found) return null;
  const pair = [
    text.slice(0, found.index).trim(),
    text.slice(found.index + found[0].length).trim(),
  ];
  return pair.every((part) => WORDING.test(part)) ? pair : null;
}
