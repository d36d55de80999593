// Text as it is typed or pasted, cut at tabs and bars. Twin of packs/lists/formats/plain.py.

import { matches, pattern, rewrite } from "../dialects.js";
import { count, mostly, occurrences } from "../counting.js";
import { firstLines, splitRows } from "../rows.js";

/** @import {Warn} from "../messages.js" */
/** @import {SourceRows} from "../rows.js" */

/** @param {string} typed @param {Warn} warn @returns {SourceRows} */
export function readPlain(typed, warn) {
  const text = withoutMarkdown(withoutComments(rewrite("typed", typed), warn));
  const lines = firstLines(text);
  const tabs = lines.some((line) => /\t *[^\t ]/.test(line));
  const withBars = lines.filter((line) => line.includes("|") && !(tabs && line.includes("\t")));
  const unspaced = count(withBars, (line) => line[0] !== "|" && !matches("spaced_bar")(line));
  const hasBars = withBars.length > 0;
  const rows = splitRows(text, (tabs ? "\t" : "") + (hasBars ? "|" : ""), {
    spaced: 2 * unspaced <= lines.length,
  });
  return { rows, hasBars, text };
}

/**
 * Their line breaks stay, so that the other lines keep their numbers.
 * @param {string} text
 * @param {Warn} warn
 */
function withoutComments(text, warn) {
  const first = pattern("comment").exec(text);
  if (first)
    warn(occurrences(text.slice(0, first.index), "\n") + 1, "list-comment", {
      text: first[0].trim(),
    });
  return text
    .replace(pattern("comment", "g"), (found) => "\n".repeat(occurrences(found, "\n")))
    .replace(pattern("name_line", "g"), "");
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
