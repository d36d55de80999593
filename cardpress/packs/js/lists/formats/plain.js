// Text as it is typed or pasted, cut into rows. Twin of packs/lists/formats/plain.py.

import { commaOfHeader, readCommas, wrappedListRows } from "./commas.js";
import { withContinuationsJoined } from "../definitions.js";
import { matches, rewrite } from "../dialects.js";
import { readQuizletCards } from "./quizlet.js";
import { count, mostly } from "../counting.js";
import { firstLines, splitRows } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {Options, SourceRows} from "../rows.js" */

/** @param {string} typed @param {Options} options @param {Warn} warn @returns {SourceRows} */
export function readPlain(typed, options, warn) {
  const text = withoutMarkdown(rewrite("typed", typed));
  const lines = firstLines(text);
  const tabs = lines.some((line) => /\t *[^\t ]/.test(line));
  const withBars = lines.filter((line) => line.includes("|") && !(tabs && line.includes("\t")));
  const unspaced = count(withBars, (line) => line[0] !== "|" && !matches("spaced_bar")(line));
  let hasBars = withBars.length > 0;
  let rows = splitRows(text, (tabs ? "\t" : "") + (hasBars ? "|" : ""), {
    spaced: 2 * unspaced <= lines.length,
  });
  const oneColumn = mostly(rows, (row) => row.filled.length === 1, 1);
  const comma = oneColumn && commaOfHeader(rows);
  if (comma && !wrappedListRows(rows, `${comma} `))
    return { rows: splitRows(text, comma, { sheet: true }), sheet: true };
  let cards = readQuizletCards(text);
  // One role means that a line is not to be cut into columns.
  if (!cards && options.roles.length !== 1) {
    cards = readQuizletCards(text, true);
    const first = cards?.find((card) => card.cells.length > 1);
    if (first && !options.roles.length && !options.everyCell)
      warn(first.line, "list-divided", { text: first.cells[0].text });
  }
  const source = !cards && oneColumn && readCommas(text, rows, options, warn);
  if (source) return source;
  if (cards) [rows, hasBars] = [cards, false];
  return {
    rows: hasBars || options.everyCell ? rows : withContinuationsJoined(rows, warn),
    hasBars,
  };
}

/**
 * Stars are markup only in a list whose terms are bold, or around the headings of a list.
 * @param {string} text
 */
function withoutMarkdown(text) {
  const lines = firstLines(text);
  if (mostly(lines, matches("list_line"))) text = rewrite("bold_headings", text);
  return mostly(lines, matches("bold_term"), 1 / 2) ? rewrite("markdown", text) : text;
}
