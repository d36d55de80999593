// Finds a class list's header, and the columns that make a name.
// Twin of packs/lists/class_header.py.

import DIALECTS from "../dialects.js";
import { isSupportHeader } from "./class-support.js";
import { SIZES, matches, rewrite } from "./dialects.js";
import { count, mostly } from "./counting.js";
import { cellAt, textsIn, usedColumns } from "./rows.js";

/** @import {Row} from "./rows.js" */

const KINDS = new Map(Object.entries(DIALECTS.class_headers));
const NOT_NAMES = ["", "other", "unsure"];

/** @param {string} text */
const keyOf = (text) => rewrite("class_header", text.toLowerCase().normalize("NFD"));

/**
 * A key of `class_headers` in dialects.toml, "unsure" for such as "Camper name", or "".
 * @param {string} header
 */
export function kindOf(header) {
  const text = header.slice(0, 100).toLowerCase();
  const isName = matches("name_word")(text);
  if (isSupportHeader(text) || (isName && matches("someone_else")(text))) return "other";
  const keys = [keyOf(text), keyOf(rewrite("qualifiers", text))];
  for (const key of [...keys, ...keys.map((key) => rewrite("child", key))]) {
    const kind = KINDS.get(key) ?? KINDS.get(key.replace(/s$/, ""));
    if (kind) return kind;
  }
  return isName ? "unsure" : "";
}

/**
 * The row that looks most like a header. One known word is not enough: "Ana,Student".
 * @param {Row[]} rows
 */
export function findHeader(rows) {
  let [found, best] = [/** @type {Row | null} */ (null), 0];
  for (const [index, row] of rows.slice(0, SIZES.class_report_rows).entries()) {
    const kinds = row.filled.map(({ text }) => kindOf(text));
    const [known, isWide] = [count(kinds, Boolean), kinds.length > 1];
    const names = row.filled.filter((_, at) => !NOT_NAMES.includes(kinds[at]));
    const saysName = names.some(({ text }) => matches("name_word")(text.toLowerCase()));
    // "Medical" at the very top is a header, where "Class" is a title.
    const onTop = index === 0 && !matches("class_title")(row.onlyText);
    const looksLikeHeader =
      saysName || known > 1 || (kinds[0] && (isWide || names.length || onTop));
    const isCertain = names.length && isWide && (saysName || known > 1);
    const isWellPlaced = index <= SIZES.class_title_rows || isCertain;
    const score = (names.length ? 1000 : 0) + 10 * known + kinds.length;
    if (looksLikeHeader && isWellPlaced && score > best) [found, best] = [row, score];
  }
  return found;
}

/** @param {Row[]} rows */
export const hasNameHeader = (rows) =>
  Boolean(findHeader(rows)?.filled.some(({ text }) => !NOT_NAMES.includes(kindOf(text))));

/**
 * @param {Row[]} rows
 * @param {number} column
 */
export const holdsIds = (rows, column) =>
  mostly(textsIn(rows, column), matches("identifier"), 1 / 2);

/**
 * In the order of a name's parts. None at all if the header gives no reason to trust one.
 * @param {Row | null} header
 * @param {Row[]} rows
 */
export function nameColumns(header, rows) {
  const used = usedColumns(rows);
  if (!header) return [...used.filter((at) => !holdsIds(rows, at)), ...used].slice(0, 1);
  const kind = (/** @type {number} */ at) => kindOf(cellAt(header, at).text);
  const named = used.filter((at) => !NOT_NAMES.includes(kind(at)) && !holdsIds(rows, at));
  // A form may have a parent's "First name" before the "Child's first name".
  const keys = header.cells.map(({ text }) => keyOf(text));
  const ofChild = named.filter((at) => rewrite("child", keys[at]) !== keys[at]);
  const column = (/** @type {string} */ wanted) =>
    [...ofChild, ...named].filter((at) => kind(at) === wanted).slice(0, 1);

  const [full, first, name] = ["full", "first", "name"].map(column);
  const last = ["last", "second_last"].flatMap(column);
  let parts = [...first, ...name, ...last];
  if (first.length && last.length)
    parts = ofChild.includes(name[0]) && !ofChild.includes(first[0]) ? name : [...first, ...last];
  parts = [...column("preferred"), ...(full.length ? full : parts)];
  const unknown = used.slice(0, 1).filter((at) => ["", "unsure"].includes(kind(at)));
  return parts.length ? parts : [...column("person"), ...unknown].slice(0, 1);
}
