// Opens a list's file, whatever it is called. Twin of packs/lists/formats/content.py.

import DIALECTS from "../../dialects.js";
import { keyOf } from "../dialects.js";
import { decode, startsWith } from "../encodings.js";
import { refusal } from "../messages.js";
import { LIMITS, tooLarge } from "../rows.js";

/** @import {Warn} from "../messages.js" */

/** @param {File} file */
export const suffixOf = (file) => /\.[^.]*$/.exec(file.name)?.[0].toLowerCase() ?? "";

/**
 * A file's text, or a spreadsheet's sheets.
 * @param {File} file
 * @param {Warn} warn
 */
export async function readContent(file, warn, { encoding = "", language = "", classList = false }) {
  const suffix = suffixOf(file);
  const unreadable = keyOf(DIALECTS.unreadable, suffix);
  if (unreadable) throw refusal(0, unreadable, { suffix });
  if (file.size > LIMITS.FILE_BYTES) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (const [code, start] of Object.entries(DIALECTS.signatures)) {
    if (startsWith(bytes, start)) throw refusal(0, code);
  }
  if (startsWith(bytes, "\xd0\xcf\x11\xe0")) throw refusal(0, "list-old-office");
  if (startsWith(bytes, "PK\x03\x04"))
    return (await import("./office.js")).readOffice(bytes, warn, classList);
  if (DIALECTS.suffixes.zipped.includes(suffix)) throw refusal(0, "list-not-office", { suffix });
  return decode(bytes, encoding, language, warn);
}
