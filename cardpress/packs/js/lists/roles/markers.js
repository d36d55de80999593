// Takes bullets and numbering off a list that has them. Twin of packs/lists/roles/markers.py.

import { matches, pattern } from "../dialects.js";
import { count } from "../counting.js";
import { cellAt, cellOf, withCells } from "../rows.js";

/** @import {Row} from "../rows.js" */
/** @import {Warn} from "../messages.js" */

const [DOT, BULLET, NUMBER] = [pattern("dot"), pattern("bullet"), pattern("number")];
const [BARE_NUMBER, TIGHT_BULLET] = [pattern("bare_number"), pattern("tight_bullet")];

/** @param {Row} row */
export const isMarked = ({ filled: [cell] }) =>
  !cell.literal && [DOT, BULLET, NUMBER].some((marker) => marker.test(cell.text));

/**
 * Whether most steps add one. Lists lose lines and start again under headings.
 * @param {number[]} numbers
 */
export function countsUp(numbers) {
  const steps = numbers.filter((number, index) => number === numbers[index - 1] + 1).length;
  return steps > 0 && 2 * steps >= numbers.length - 1;
}

/** @param {Row[]} rows @param {number} column */
export function isNumbering(rows, column) {
  const cells = rows.map((row) => cellAt(row, column));
  if (cells.some((cell) => cell.literal || !matches("row_number")(cell.text))) return false;
  const numbers = cells.map((cell) => parseInt(cell.text, 10));
  return numbers[0] <= 1 && countsUp(numbers);
}

/**
 * One marker in an unmarked list is content, as in "1. FC Köln".
 * @param {Row[]} rows
 * @param {number} column
 * @param {boolean} wholeLines
 * @param {Warn} warn
 */
export function withoutMarkers(rows, column, wholeLines, warn) {
  const cells = rows.map((row) => cellAt(row, column));
  const texts = cells.map((cell) => (cell.literal ? "" : cell.text));
  const skipping = firstSkippingNumber(texts);
  const isNumbered = isCounted(NUMBER, texts) && !(wholeLines && skipping);
  let marks = texts.map(
    (text) => DOT.exec(text) ?? BULLET.exec(text) ?? (isNumbered ? NUMBER.exec(text) : null),
  );
  if (3 * count(marks, Boolean) < 2 * cells.length) {
    marks = texts.map((text) => DOT.exec(text));
    const index = firstDoubtfulMarker(texts);
    if (index >= 0 && !wholeLines)
      warn(rows[index].line, "list-marker-kept", { text: texts[index] });
  } else if (isNumbered && skipping)
    warn(rows[skipping].line, "list-number-skips", { text: texts[skipping] });
  // A bullet with nothing after it is an unused line, where the others have that bullet.
  const unused = new Set(marks.map((mark) => mark?.[0].trimEnd()));
  const unmarked = rows.map((row, index) => {
    const [mark, text] = [marks[index], texts[index]];
    return mark || unused.has(text)
      ? withCells(row, column, cellOf(mark ? text.slice(mark[0].length) : ""))
      : row;
  });
  return unmarked.filter((row) => row.filled.length);
}

/**
 * The index of a text whose number neither follows the last nor starts again, as dates do.
 * @param {string[]} texts
 */
function firstSkippingNumber(texts) {
  const found = texts.flatMap((text, at) => {
    const digits = NUMBER.exec(text)?.[1];
    return digits ? [{ at, number: Number(digits) }] : [];
  });
  return found.find(({ number }, nth) => nth && ![1, found[nth - 1].number + 1].includes(number))
    ?.at;
}

/** @param {RegExp} marker @param {string[]} texts */
function isCounted(marker, texts) {
  const labels = texts.map((text) => marker.exec(text)).filter((found) => found !== null);
  return countsUp(
    labels.map(([, digits, letter]) => (digits ? Number(digits) : letter.charCodeAt(0))),
  );
}

/**
 * The index of the first text that may have a marker, in a list that keeps its markers.
 * @param {string[]} texts
 */
function firstDoubtfulMarker(texts) {
  for (const marker of [BULLET, NUMBER, BARE_NUMBER, TIGHT_BULLET]) {
    const found = [...texts.keys()].filter((index) => marker.test(texts[index]));
    const isUsual = 3 * found.length >= 2 * texts.length;
    const likely =
      marker === BARE_NUMBER
        ? isUsual && isCounted(marker, texts)
        : isUsual || marker === BULLET || (marker === NUMBER && isCounted(marker, texts));
    if (likely && found.length >= 3) return found[0];
  }
  return -1;
}
