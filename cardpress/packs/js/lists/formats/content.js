// Opens a list's file, whatever it is called. Twin of packs/lists/formats/content.py.

import DIALECTS from "../../dialects.js";
import { keyOf } from "../dialects.js";
import { decode, startsWith } from "../encodings.js";
import { refusal } from "../messages.js";
import { LIMITS } from "../rows.js";

/** @import {Warn} from "../messages.js" */

// A zip, and the container of Office 2003.
const OFFICE_STARTS = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];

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
  const head = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  const isOffice = OFFICE_STARTS.some((start) => startsWith(head, start));
  const most = isOffice ? LIMITS.OFFICE_BYTES : LIMITS.FILE_BYTES;
  if (file.size > most) throw refusal(0, "list-too-large", { megabytes: most / 1e6 });
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (const [code, start] of Object.entries(DIALECTS.signatures)) {
    if (startsWith(bytes, start)) throw refusal(0, code);
  }
  if (isOffice) return (await import("./office/office.js")).readOffice(bytes, warn, classList);
  if (DIALECTS.suffixes.zipped.includes(suffix)) throw refusal(0, "list-not-office", { suffix });
  return decode(bytes, encoding, language, warn);
}
