// Finds which week each word is for, however a year is laid out. Twin of packs/lists/roles/weeks.py.

import { count, mostly, strip } from "../counting.js";
import { SIZES, matches } from "../dialects.js";
import { headerWord } from "../header.js";
import {
  LEFT_OUT,
  LIMITS,
  MOST_ROWS,
  TOP_ROWS,
  cellAt,
  cellOf,
  columnsOf,
  rowOf,
  textsIn,
  tooManyCells,
  usedColumns,
} from "../rows.js";
import { headingText } from "./headings.js";

/** @import {Cell, Options, Row, SourceRows, Table} from "../rows.js" */
/** @typedef {{week: string, term: string, group: string, cells: Record<string, string>}} Place */

/** @param {string} text */
export const isWeek = (text) => matches("group_name")(text) || matches("week_name")(text);

/** A few of them, such as "Review", may have other names. @param {string[]} texts */
export function areWeeks(texts) {
  const distinct = [...new Set(texts)].filter(Boolean);
  return count(distinct, isWeek) > 1 && mostly(distinct, isWeek, 1 / 2);
}

/** @param {Row[]} rows @param {number} column */
export const countsWords = (rows, column) =>
  mostly(textsIn(rows, column), matches("numbered_word"), 1);

/**
 * Of the unused columns, the one with the weeks, and then any with their terms.
 * @param {Row} header
 * @param {Row[]} rows
 * @param {number[]} unused
 */
export function weekColumns(header, rows, unused) {
  const varied = unused
    .slice(0, SIZES.widest_header)
    .filter((at) => new Set(textsIn(rows, at)).size > 1);
  const named = (/** @type {string} */ name) =>
    varied.filter((at) => matches(name)(cellAt(header, at).text));
  const terms = named("term_header");
  const byCells = varied.filter((at) => !terms.includes(at) && areWeeks(textsIn(rows, at)));
  const [week] = [...named("week_header"), ...named("unit_header"), ...byCells];
  return week === undefined ? [] : [week, ...terms.slice(0, 1)];
}

/**
 * A function that gives a word's place from the indexes of its row and its column.
 * @param {Table} table
 * @returns {(index: number, column: number) => Place}
 */
export function placesIn(table) {
  const [{ rows, roles }, header] = [table, (table.named && table.header) || rowOf(0, [])];
  const name = (/** @type {number} */ at) => cellAt(header, at).text;
  const used = usedColumns(rows).slice(0, SIZES.widest_header);
  const unused = used.filter((at) => (roles[at] ?? LEFT_OUT) === LEFT_OUT);
  const texts = Object.fromEntries(
    used.map((at) => [
      at,
      filledDown(
        rows.map((row) => cellAt(row, at).text),
        unused.includes(at),
      ),
    ]),
  );
  const cells = rows.map((_, index) =>
    Object.fromEntries(used.filter(name).map((at) => [name(at), texts[at][index]])),
  );
  const [weeks, terms] = weekColumns(header, rows, unused).map((at) =>
    texts[at].map((text) => withName(text, name(at))),
  );
  const unnamed = texts[unused.find((at) => !name(at)) ?? -1];
  const headings = ["", ...table.headings.map(({ text }) => text)];
  const under = rows.map((row) => table.headings.findLastIndex(({ line }) => line <= row.line) + 1);
  // A heading with no entries of its own stands above the headings that follow it.
  const filled = new Set(under);
  const outer = filledDown(
    headings.map((text, at) => (filled.has(at) ? "" : text)),
    true,
  );
  const words = columnsOf("text", roles);
  const [byTop, byHeading] = [words.map(name), [...filled].map((at) => headings[at])].map(areWeeks);
  return (index, column) => {
    const [heading, top] = [headings[under[index]], words.length > 1 ? name(column) : ""];
    const week = weeks?.[index] || (byTop && top) || (byHeading ? heading : "");
    const term = terms?.[index] || (week === heading ? outer[under[index]] : heading);
    return { week, term, group: top || heading || (unnamed?.[index] ?? ""), cells: cells[index] };
  };
}

/**
 * A label that is written once, or in merged cells, holds until the next.
 * @param {string[]} texts
 * @param {boolean} mayBeMerged
 */
function filledDown(texts, mayBeMerged) {
  if (!mayBeMerged || texts.some((text, at) => text && text === texts[at + 1])) return texts;
  let above = "";
  return texts.map((text) => (above = text || above));
}

/** Under "Week no.", 6 is "Week 6". @param {string} text @param {string} name */
const withName = (text, name) =>
  name && matches("bare_week")(text) ? `${name.split(/[ #.:]/)[0]} ${text}`.trim() : text;

/**
 * A table with a row for each week, as one with a row for each word.
 * @param {SourceRows} source
 * @param {Options} options
 * @returns {SourceRows | null}
 */
export function readWeekRows(source, { everyCell, roles }) {
  const wide = source.rows.filter((row) => row.filled.length > 1);
  const [top] = wide;
  const isTold = everyCell || roles[0] === "text" || columnsOf("text", roles).length > 1;
  if (isTold || wide.length < 2 || source.rows.indexOf(top) >= TOP_ROWS) return null;
  const named = ["week_header", "unit_header"].flatMap((name) =>
    [...top.cells.keys()].filter((at) => matches(name)(top.cells[at].text)),
  );
  const [header, rows] = named.length ? [top, wide.slice(1)] : [rowOf(top.line, []), wide];
  const used = usedColumns(rows);
  const week = named[0] ?? used[0];
  const labels = textsIn(rows, week);
  const isEachOnce =
    labels.length === rows.length && labels.every((one, at) => one !== labels[at + 1]);
  if (rows.length < 2 || !isEachOnce || !(named.length || areWeeks(labels))) return null;
  const words = used.filter((at) => at > week && mayHeadWords(cellAt(header, at)));
  // "Group 1 | lithium, sodium, potassium, rubidium" is an entry.
  const mayCut = named.length || mostly(labels, matches("week_name"));
  const cut = (mayCut || words.length > 1) && cutBetweenWords(header, rows, words);
  const others = used.filter((at) => !words.includes(at));
  if (!cut || roles.length > others.length + 1) return null;
  const long = rows.flatMap((row) =>
    words
      .flatMap((at) => cellAt(row, at).text.split(cut))
      .flatMap((piece) => strip(piece, " ") || [])
      .map((word) => rowOf(row.line, [...others.map((at) => cellAt(row, at)), cellOf(word)])),
  );
  if (long.length > MOST_ROWS) throw tooManyCells(long[LIMITS.ITEMS].line);
  const heads = others.map((at) => (named.length ? cellAt(header, at) : cellOf("Week")));
  const lone = source.rows.filter((row) => matches("term_name")(row.onlyText));
  return {
    rows: long,
    isExport: true,
    title: source.rows[0] === top ? "" : headingText(source.rows[0].onlyText),
    headings: lone.map(({ line, onlyText }) => ({ line, text: onlyText })),
    header: rowOf(top.line, [...heads, cellOf("Word")]),
    roles: [...others.map(() => LEFT_OUT), "text"],
  };
}

/** @param {Cell} name */
const mayHeadWords = (name) =>
  !name.text ||
  matches("numbered_word")(name.text) ||
  (headerWord(name).kind === "text" && !matches("term_header")(name.text));

/**
 * What parts the words in a cell. Null unless a row holds a whole list.
 * @param {Row} header
 * @param {Row[]} rows
 * @param {number[]} columns
 */
function cutBetweenWords(header, rows, columns) {
  if (columns.length >= SIZES.fewest_words_in_a_week) return /\n/;
  const texts = columns.length === 1 ? textsIn(rows, columns[0]) : [];
  if (mostly(texts, (text) => text.split(/[,;]/).length >= SIZES.fewest_words_in_a_week))
    return /[,;]/;
  const areWords = matches("words_header")(cellAt(header, columns[0]).text);
  return areWords && mostly(texts, matches("words_on_a_line")) ? / / : null;
}
