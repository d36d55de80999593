// Text as it is typed or pasted, cut into rows. Twin of packs/lists/formats/plain.py.

import { commaOfHeader, readCommas, wrappedList } from "./commas.js";
import { joinedDefinitions } from "../definitions.js";
import { matches, rewrite } from "../dialects.js";
import { readCards } from "./quizlet.js";
import { SPACED_BAR, count, firstLines, most, splitRows } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, SourceRows} from "../rows.js" */

/** @param {string} typed @param {Options} options @param {Warn} warn @returns {SourceRows} */
export function readPlain(typed, options, warn) {
  const text = withoutMarkdown(rewrite("typed", typed));
  const lines = firstLines(text);
  const tabs = lines.some((line) => /\t *[^\t ]/.test(line));
  const withBars = lines.filter((line) => line.includes("|") && !(tabs && line.includes("\t")));
  const spacedBar = new RegExp(SPACED_BAR);
  const tight = count(withBars, (line) => line[0] !== "|" && !spacedBar.test(line));
  let barred = withBars.length > 0;
  let rows = splitRows(text, (tabs ? "\t" : "") + (barred ? "|" : ""), {
    spaced: 2 * tight <= lines.length,
  });
  const oneColumn = most(rows, (row) => row.filled.length === 1, 1);
  const comma = oneColumn && commaOfHeader(rows);
  if (comma && !wrappedList(rows, `${comma} `))
    return { rows: splitRows(text, comma, { sheet: true }), sheet: true };
  let cards = readCards(text);
  // One role means that a line is not to be cut into columns.
  if (!cards && options.roles.length !== 1) {
    cards = readCards(text, true);
    const first = cards?.find((card) => card.cells.length > 1);
    if (first && !options.roles.length && !options.everyCell)
      warn(first.line, "list-divided", { text: first.cells[0].text });
  }
  const source = !cards && oneColumn && readCommas(text, rows, options, warn);
  if (source) return source;
  if (cards) [rows, barred] = [cards, false];
  return { rows: barred || options.everyCell ? rows : joinedDefinitions(rows, warn), barred };
}

/**
 * Stars are markup only in a list whose terms are bold, or around the headings of a list.
 * @param {string} text
 */
function withoutMarkdown(text) {
  const lines = firstLines(text);
  if (most(lines, matches("list_line"))) text = rewrite("bold_headings", text);
  return most(lines, matches("bold_term"), 1 / 2) ? rewrite("markdown", text) : text;
}
