// Class lists in the browser, read by the same rules as on the command line (packs/names.py).

import { t } from "../../../messages/js/messages.js";
import { findHeader, nameColumns } from "./class-header.js";
import { rowsBelow, classRows, takeNames } from "./class-table.js";
import { readContent, suffixOf } from "./formats/content.js";
import { collector } from "./messages.js";

/** @import {Warn} from "./messages.js" */
/** @import {Row} from "./rows.js" */
/** @typedef {ReturnType<typeof readNames>} ClassList */

export { classRows };

/**
 * What was taken, and the table that it came from.
 * @param {Row[]} rows
 * @param {number[]} [chosen] The columns that make a name, in place of the reader's own choice.
 */
export function readNames(rows, chosen) {
  const header = findHeader(rows);
  const body = rowsBelow(header, rows);
  const columns = chosen ?? nameColumns(header, body);
  return { rows, header, body, columns, ...takeNames(header, rows, columns) };
}

/**
 * Throws a Refusal. Warnings about dates and encodings quote cells, so they are not passed on.
 * @param {File} file
 */
export async function openClassList(file, encoding = "") {
  const { warnings, warn } = collector();
  /** @type {Warn} */
  const withoutCells = (line, code, facts) => {
    if (["list-legacy-encoding", "list-garbled"].includes(code)) warn(0, "names-encoding");
    else if (code !== "list-date") warn(line, code, facts);
  };
  const content = await readContent(file, withoutCells, { encoding, classList: true });
  return { rows: classRows(content, suffixOf(file), withoutCells), warnings };
}

/**
 * One to a line. Quotes keep "Reyes, Ana" whole when the text is read again. Any support
 * makes it a table, in the page's own words for the choices.
 * @param {string[]} names
 * @param {string[]} support
 */
export function writeNames(names, support = []) {
  const lines = names.map((name, at) => {
    const cell = /[,、，،]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
    if (!support[at]) return cell;
    const choices = support[at].split(" ").map((choice) => t(`names-word-${choice}`));
    return `${cell}, ${choices.join(" + ")}`;
  });
  return [...(support.some(Boolean) ? [t("names-header")] : []), ...lines].join("\n");
}
