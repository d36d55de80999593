// A YAML list of texts or of flat records, as a tree. Twin of packs/lists/formats/yaml.py.

import { nodeOf, parseBrackets, unescaped } from "./brackets.js";
import { SIZES, matches, pattern } from "../dialects.js";
import { headerWord } from "../header.js";
import { mostly } from "../counting.js";
import { MOST_ROWS, cellOf, firstLines, numberedLines, tooManyCells } from "../rows.js";
import { clean } from "../../text.js";

/** @import {TreeNode} from "./brackets.js" */

/** @param {string} text */
export const isYaml = (text) =>
  matches("yaml_sign")(text.slice(0, SIZES.sample_characters)) ||
  mostly(firstLines(text), matches("yaml_quoted_line"), 1);

/** The tree, or the first line that such a list cannot have. @param {string} text */
export function parseYamlList(text) {
  const lines = [...numberedLines(text)]
    .filter(({ content }) => !matches("yaml_skipped")(content))
    .map(({ line, content }) => {
      const [, spaces, dash, whole, key = "", value] =
        pattern("yaml_line", "s").exec(content) ?? [];
      return { line, indent: spaces.length, dash, whole, key, value };
    });
  const root = nodeOf(1);
  let [entries, last] = [root, root];
  /** @type {TreeNode | null} */
  let record = null;
  // How far the current entry's dash, and the current text's key or dash, are indented.
  let [entryIndent, lastIndent] = [-1, -1];
  for (const [index, { line, indent, dash, whole, key, value }] of lines.entries()) {
    if (dash && record && indent > entryIndent) continue;
    if (dash) {
      const after = lines[index + 1];
      const moreKeys = after && after.indent > indent && after.key && !after.dash;
      const isRecord = (key || !whole) && (moreKeys || headerWord(cellOf(key)).kind === "text");
      record = isRecord ? nodeOf(line) : null;
      last = record ? valueOf(line, key, value) : valueOf(line, "", whole);
      if (key) record?.children.push(last);
      [entryIndent, lastIndent] = [indent, indent + (record ? dash.length : 0)];
      if (entries.children.push(record ?? last) > MOST_ROWS) throw tooManyCells(line);
    } else if (last.cell && indent > lastIndent) {
      last.cell = cellOf(clean(`${last.cell.text.slice(0, 2000)} ${whole}`), last.cell.literal);
    } else if (key && (record || !indent)) {
      [last, lastIndent] = [valueOf(line, key, value), indent];
      const parent = record && indent > entryIndent ? record : root;
      parent.children.push(last);
      if (parent === root && !value) [last.cell, entries, record] = [null, last, null];
    } else return line;
  }
  return root;
}

/** @param {number} line @param {string} key @param {string} text @returns {TreeNode} */
function valueOf(line, key, text) {
  const found = pattern("yaml_scalar").exec(text);
  if (found) {
    const inside = found[1] ? unescaped(found[1]) : (found[2] ?? "").replaceAll("''", "'");
    return nodeOf(line, cellOf(clean(inside), true), key);
  }
  if (["[]", "{}"].includes(text[0] + text.at(-1)) && /,|: /.test(text) && text.length < 2000) {
    const tree = parseBrackets(text, line);
    if (typeof tree !== "number") return { ...tree, line, key };
  }
  return nodeOf(line, cellOf(clean(text.replace(pattern("yaml_dropped"), ""))), key);
}
