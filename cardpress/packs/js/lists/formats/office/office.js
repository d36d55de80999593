// Spreadsheets and documents, read as the person who saved them saw them.
// Twin of packs/lists/formats/office/__init__.py.

import { refusal } from "../../messages.js";
import { Workbook } from "../sheets.js";
import { readDocx } from "./docx.js";
import { readOds } from "./ods.js";
import { Package } from "./package.js";
import { find } from "./xml.js";
import { readXls } from "./xls.js";
import { readXlsx } from "./xlsx.js";
import { Refusal } from "../../../../../basics/js/refusal.js";

/** @import {Warn} from "../../messages.js" */

/**
 * A spreadsheet's sheets, or a document's text.
 * @param {Uint8Array} bytes
 * @param {Warn} warn
 */
export async function readOffice(bytes, warn, classList = false) {
  try {
    return await read(bytes, warn, classList);
  } catch (error) {
    throw error instanceof Refusal ? error : refusal(0, "list-damaged");
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {Warn} warn
 * @param {boolean} classList
 */
async function read(bytes, warn, classList) {
  const book = new Workbook(classList);
  if (bytes[0] !== "P".charCodeAt(0)) return readXls(bytes, book);
  const zip = await Package.open(bytes);
  const path = (await zip.related("")).get("officeDocument");
  if (!path && find(await zip.part("META-INF/manifest.xml"), "file-entry/encryption-data"))
    throw refusal(0, "list-password");
  const main = await zip.part(path ?? "content.xml");
  if (path && main.localName === "workbook") return readXlsx(zip, path, main, book);
  if (path && main.localName === "document") return readDocx(zip, path, main, warn, classList);
  if (find(main, "body/spreadsheet")) return readOds(main, book);
  throw refusal(0, "list-unknown-archive");
}
