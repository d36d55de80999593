// Finds the list in a tree of JSON or YAML, and lays it out as rows.
// Twin of packs/lists/formats/records.py.

import { SIZES, matches } from "../dialects.js";
import { headerWord, isHeader, namesField } from "../header.js";
import { count, maxBy, mostly } from "../counting.js";
import { LIMITS, MOST_ROWS, cellOf, cellsOf, rowOf, tooManyCells } from "../rows.js";

/** @import {TreeNode} from "./brackets.js" */
/** @import {Warn} from "../messages.js" */
/** @import {Cell, SourceRows} from "../rows.js" */

/** @param {TreeNode} root @param {Warn} warn @returns {SourceRows} */
export function readTree(root, warn) {
  while (root.children.length === 1 && root.children[0].key && !root.children[0].cell)
    [root] = root.children;
  const { children } = root;
  const entries = entriesOf(root, warn).filter(
    (entry) => entry.children.length || textOf(entry).text,
  );
  if (entries.length > MOST_ROWS) throw tooManyCells(entries[LIMITS.ITEMS].line);
  if (isTable(root)) {
    const rows = children
      .map((one) => rowOf(one.line, one.children.map(textOf)))
      .filter((row) => row.filled.length);
    const names = rows[0]?.cells.map((cell) => cellOf(cell.text)) ?? [];
    if (!isHeader(names)) return { rows, isExport: true };
    return { rows: rows.slice(1), isExport: true, header: rowOf(rows[0].line, names) };
  }
  if (mostly(children, (one) => one.cell && one.key, 1)) {
    // {"cow": "it moos"}
    if (children.length > MOST_ROWS) throw tooManyCells(children[LIMITS.ITEMS].line);
    const rows = children.map((one) => rowOf(one.line, [cellOf(one.key, true), textOf(one)]));
    return { rows, isExport: true };
  }
  const title = children.find((one) => one.cell && matches("title_key")(one.key))?.cell?.text;
  if (entries.every((entry) => entry.cell)) {
    const rows = entries.map((entry) => rowOf(entry.line, [textOf(entry)]));
    return { rows, isExport: true, title };
  }
  const records = entries.map(recordOf);
  const all = [...new Set(records.flatMap((record) => [...record.keys()]))].filter(Boolean);
  const isKnown = (/** @type {string} */ key) => namesField(headerWord(cellOf(key)));
  const keys = [...all.filter(isKnown), ...all.filter((key) => !isKnown(key))].slice(
    0,
    SIZES.most_record_keys,
  );
  // A bare text among objects goes under the key that holds their words.
  const words = maxBy(keys, (key) => -(headerWord(cellOf(key)).ranks.text ?? 9999));
  const rows = entries.map(({ line, cell }, index) =>
    rowOf(
      line,
      keys.map((key) => (cell && key === words ? cell : (records[index].get(key) ?? cellOf()))),
    ),
  );
  const header = rowOf(entries[0].line, cellsOf(keys));
  return { rows: rows.filter((row) => row.filled.length), isExport: true, title, header };
}

/** @param {TreeNode} root */
function isTable({ children: rows }) {
  const width = rows[0]?.children.length;
  const isRow = (/** @type {TreeNode} */ { key, children }) =>
    !key && children.length === width && children.every((one) => one.cell && !one.key);
  return width >= 2 && width <= SIZES.widest_json_row && rows.every(isRow);
}

/**
 * The texts and records under a node, however they are grouped.
 * @param {TreeNode} node
 * @param {Warn} warn
 * @returns {TreeNode[]}
 */
function entriesOf(node, warn) {
  const lists = node.children.filter((child) => child.key && child.children.length);
  const named = lists.find((child) => matches("list_key")(child.key));
  if (named) return entriesOf(named, warn);
  if (count(lists, (child) => !isRecord(child)) > 1) warn(0, "list-groups-joined");
  return node.children.flatMap((child) => {
    if (child.cell) return child.key ? [] : [child];
    return isRecord(child) ? [child] : entriesOf(child, warn);
  });
}

/**
 * An object, unless it is a group such as {"name": "Easy", "goals": […]}.
 * @param {TreeNode} node
 */
function isRecord(node) {
  const keyed = node.children.filter((child) => child.key);
  if (keyed.some((child) => child.children.length && matches("list_key")(child.key))) return false;
  return keyed.some((child) => child.cell || headerWord(cellOf(child.key)).kind === "text");
}

/** @param {TreeNode} entry @returns {Map<string, Cell>} */
function recordOf(entry) {
  // Spotify keeps each song as {"added_at": …, "track": {"name": …}}.
  const inner = entry.children.find(
    (child) => headerWord(cellOf(child.key)).kind === "text" && isRecord(child),
  );
  if (inner) return recordOf({ ...inner, key: "" });
  const own = new Map(entry.children.map((child) => [child.key, textOf(child)]));
  return entry.key ? own.set("key", cellOf(entry.key, true)) : own;
}

/**
 * A text as it is, a list's texts with commas between them, or an object's name.
 * @param {TreeNode} node
 * @returns {Cell}
 */
function textOf({ cell, children }) {
  if (cell) return cell;
  const parts = children.filter((one) => !one.key || matches("title_key")(one.key));
  const texts = parts.map((one) => textOf(one).text);
  return cellOf(texts.filter(Boolean).join(", "), true);
}
