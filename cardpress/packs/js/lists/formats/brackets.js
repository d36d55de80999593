// JSON, and the looser lists of JavaScript and Python, as a tree. Twin of packs/lists/formats/brackets.py.

import DIALECTS from "../../dialects.js";
import { matches, pattern } from "../dialects.js";
import { refusal } from "../messages.js";
import { mostly, occurrences, strip } from "../counting.js";
import { LIMITS, cellOf, firstLines, tooManyCells } from "../rows.js";
import { clean } from "../../text.js";

/** @import {Cell} from "../rows.js" */
/**
 * @typedef {{line: number, cell: Cell | null, key: string, children: TreeNode[]}} TreeNode
 *   A text, or else a list or an object of further nodes. Those of an object have keys.
 */

/** @param {number} line @param {Cell | null} cell @returns {TreeNode} */
export const nodeOf = (line, cell = null, key = "") => ({ line, cell, key, children: [] });

/** @param {string} text */
export const hasBrackets = (text) =>
  matches("brackets_start")(text) ||
  mostly(firstLines(text), (line) => matches("code_line")(line.slice(0, 500)));

/** @param {string} text */
export const unescaped = (text) =>
  text.replace(pattern("escape", "g"), (_, code, letter) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (DIALECTS.escapes[letter] ?? letter),
  );

/** The tree, or the line at which the text stops making sense. @param {string} text */
export function parseBrackets(text, line = 1) {
  const stack = [nodeOf(line)];
  const tokens = pattern("token", "y");
  let [at, key, tokenCount, afterText] = [0, "", 0, false];
  while (at < text.length) {
    tokens.lastIndex = at;
    const found = tokens.exec(text);
    if (!found) return line;
    const [token, skipped, open, close, colon, quoted, bare] = found;
    const siblings = stack[stack.length - 1].children;
    tokenCount += open || quoted || bare ? 1 : 0.1;
    if (tokenCount > LIMITS.TABLE_CELLS) throw tooManyCells(line);
    if (colon) {
      if (!afterText || siblings.at(-1)?.key) return line;
      key = siblings.pop()?.cell?.text ?? "";
    } else if (close) {
      // Copied lines often end with the bracket that closed their list.
      if (stack.length === 1)
        return strip(text.slice(at + 1), " \t\n,;") ? line : topNode(stack[0]);
      stack.pop();
    } else if (!skipped) {
      const node = nodeOf(line, open ? null : cellOf(textOf(token), true), key);
      siblings.push(node);
      key = "";
      if (open && stack.push(node) > LIMITS.YAML_DEPTH)
        throw refusal(line, "list-too-deep", { most: LIMITS.YAML_DEPTH });
    }
    afterText = Boolean(quoted || bare || (afterText && skipped));
    at += token.length;
    line += occurrences(token, "\n");
  }
  return stack.length === 1 ? topNode(stack[0]) : stack[stack.length - 1].line;
}

/**
 * The root stands for the brackets that copied lines lack, and whole JSON has its own.
 * @param {TreeNode} root
 */
function topNode(root) {
  const only = root.children.length === 1 ? root.children[0] : root;
  return only.cell || only.key ? root : only;
}

/** @param {string} token */
function textOf(token) {
  if (/^["']/.test(token)) return clean(unescaped(token.slice(1, -1)));
  return ["null", "None"].includes(clean(token)) ? "" : clean(token);
}
