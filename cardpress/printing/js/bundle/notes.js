// A pack's notes for paper. Only the text of the Markdown is taken, so it can run and fetch nothing.

import { element } from "../../../basics/js/dom.js";
import { Lexer } from "../../../libraries/js/markdown.js";

/** @typedef {{type: string, text?: string, raw: string, tokens?: Token[], items?: Token[]}} Token */

/** @type {Record<string, string>} */
const TAGS = { strong: "b", em: "u" };

/**
 * @param {Token} token
 * @returns {(Node | string)[]}
 */
function inline({ type, text = "", tokens }) {
  const parts = tokens?.flatMap(inline) ?? [type === "br" ? " " : text];
  return TAGS[type] ? [element(TAGS[type], "", ...parts)] : parts;
}

/**
 * @param {Token} token
 * @returns {HTMLElement[]}
 */
function blocks(token) {
  const { type, items, tokens = [], raw } = token;
  if (items)
    return items.flatMap(({ tokens: parts = [] }) =>
      parts.flatMap(blocks).map((node) => Object.assign(node, { className: "week-point" })),
    );
  if (type === "blockquote") return tokens.flatMap(blocks);
  if (type === "table") return raw.split("\n").map((row) => element("p", "", row));
  const parts = inline(token);
  if (!parts.join("").trim()) return [];
  return [element("p", "", ...(type === "heading" ? [element("b", "", ...parts)] : parts))];
}

/** A paragraph for each block, so that a page can end after any. @param {string} markdown */
export const notesOf = (markdown) =>
  Lexer.lex(markdown)
    .flatMap(blocks)
    .map((node) => Object.assign(node, { dir: "auto" }));
