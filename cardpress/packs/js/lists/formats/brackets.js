// JSON, and the looser lists of JavaScript and Python, as a tree. Twin of packs/lists/formats/brackets.py.

import DIALECTS from "../../dialects.js";
import { matches, pattern } from "../dialects.js";
import { refusal } from "../messages.js";
import { LIMITS, cellOf, firstLines, most, occurrences, strip, tooLong } from "../rows.js";
import { clean } from "../../text.js";

/** @import {Cell} from "../rows.js" */
/**
 * @typedef {{line: number, cell: Cell | null, key: string, children: Branch[]}} Branch
 *   A text, or else a list or an object of further branches. Those of an object have keys.
 */

/** @param {number} line @param {Cell | null} cell @returns {Branch} */
export const branchOf = (line, cell = null, key = "") => ({ line, cell, key, children: [] });

/** @param {string} text */
export const hasBrackets = (text) =>
  matches("brackets_start")(text) ||
  most(firstLines(text), (line) => matches("code_line")(line.slice(0, 500)));

/** @param {string} text */
export const withoutEscapes = (text) =>
  text.replace(pattern("escape", "g"), (_, code, letter) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (DIALECTS.escapes[letter] ?? letter),
  );

/** The tree, or the line at which the text stops making sense. @param {string} text */
export function parseBrackets(text, line = 1) {
  const stack = [branchOf(line)];
  const tokens = pattern("token", "y");
  let [at, key, total, afterText] = [0, "", 0, false];
  while (at < text.length) {
    tokens.lastIndex = at;
    const found = tokens.exec(text);
    if (!found) return line;
    const [token, skipped, open, close, colon, quoted, bare] = found;
    const siblings = stack[stack.length - 1].children;
    total += open || quoted || bare ? 1 : 0.1;
    if (total > LIMITS.TABLE_CELLS) throw tooLong(line);
    if (colon) {
      if (!afterText || siblings.at(-1)?.key) return line;
      key = siblings.pop()?.cell?.text ?? "";
    } else if (close) {
      // Copied lines often end with the bracket that closed their list.
      if (stack.length === 1)
        return strip(text.slice(at + 1), " \t\n,;") ? line : outermost(stack[0]);
      stack.pop();
    } else if (!skipped) {
      const branch = branchOf(line, open ? null : cellOf(textOf(token), true), key);
      siblings.push(branch);
      key = "";
      if (open && stack.push(branch) > LIMITS.YAML_DEPTH)
        throw refusal(line, "list-too-deep", { most: LIMITS.YAML_DEPTH });
    }
    afterText = Boolean(quoted || bare || (afterText && skipped));
    at += token.length;
    line += occurrences(token, "\n");
  }
  return stack.length === 1 ? outermost(stack[0]) : stack[stack.length - 1].line;
}

/**
 * The root stands for the brackets that copied lines lack, and whole JSON has its own.
 * @param {Branch} root
 */
function outermost(root) {
  const only = root.children.length === 1 ? root.children[0] : root;
  return only.cell || only.key ? root : only;
}

/** @param {string} token */
function textOf(token) {
  if (/^["']/.test(token)) return clean(withoutEscapes(token.slice(1, -1)));
  return ["null", "None"].includes(clean(token)) ? "" : clean(token);
}
