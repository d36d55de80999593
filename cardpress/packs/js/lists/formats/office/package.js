// The XML parts of a zipped spreadsheet or document. Only those that are asked for are unpacked,
// and count toward the limits. Twin of packs/lists/formats/office/package.py.

import { Uint8ArrayReader, ZipReader } from "../../../../../libraries/js/office.js";
import { occurrences } from "../../counting.js";
import { pattern } from "../../dialects.js";
import { refusal } from "../../messages.js";
import { LIMITS } from "../../rows.js";
import { attribute, children, descendants } from "./xml.js";

const PIECE_CHARACTERS = 1_000_000;

export class Package {
  /** @type {Map<string, import("@zip.js/zip.js").FileEntry>} */
  entries = new Map();
  unpacked = 0;
  kept = 0;
  elements = 0;

  /** @param {Uint8Array} bytes */
  static async open(bytes) {
    const zip = new Package();
    const options = { useWebWorkers: false, checkSignature: true };
    for await (const entry of new ZipReader(
      new Uint8ArrayReader(bytes),
      options,
    ).getEntriesGenerator()) {
      zip.#count(0, 1);
      if (!entry.directory)
        zip.entries.set(entry.filename.toLowerCase().replaceAll("\\", "/"), entry);
    }
    return zip;
  }

  /** Empty if there is none. */
  async part(path = "") {
    const xml = (await this.#text(path)) || "<none/>";
    if (xml.includes("<!DOCTYPE")) throw new Error("entities can expand without bound");
    const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
    if (root.localName === "parsererror" || descendants(root, "parsererror").length)
      throw new Error("not XML");
    return root;
  }

  /**
   * The paths of the parts that a part names, by id and by type.
   * @param {string} path "" for the package itself.
   */
  async related(path) {
    /** @type {Map<string, string>} */
    const paths = new Map();
    for (const link of children(await this.part(path.replace(/[^/]*$/, "_rels/$&.rels")))) {
      if (attribute(link, "TargetMode") === "External") continue;
      const { pathname } = new URL(attribute(link, "Target"), `file:///${path}`);
      const target = decodeURIComponent(pathname.slice(1));
      paths.set(attribute(link, "Id"), target);
      paths.set(attribute(link, "Type").replace(/^.*\//, ""), target);
    }
    return paths;
  }

  /** @param {string} path */
  async #text(path) {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) return "";
    if (entry.encrypted) throw refusal(0, "list-password");
    // No more than its stated size is ever unpacked.
    this.unpacked += entry.uncompressedSize;
    if (this.unpacked > LIMITS.UNPACKED_BYTES) throw tooLargeUnpacked(LIMITS.UNPACKED_BYTES);
    let [text, piece] = ["", ""];
    const keepPiece = () => {
      const kept = withoutEmptyCells(piece);
      this.#count(kept.length, occurrences(kept, "<") - occurrences(kept, "</"));
      [text, piece] = [text + kept, ""];
    };
    /** @type {TextDecoder | undefined} */
    let decoder;
    const write = (/** @type {Uint8Array} */ bytes) => {
      const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
      decoder ??= new TextDecoder(encoding, { fatal: true });
      piece += decoder.decode(bytes, { stream: true });
      if (piece.length >= PIECE_CHARACTERS) keepPiece();
    };
    await entry.getData(new WritableStream({ write }));
    keepPiece();
    return text;
  }

  /**
   * @param {number} characters
   * @param {number} elements
   */
  #count(characters, elements) {
    this.kept += characters;
    this.elements += elements;
    if (this.kept > LIMITS.WORKBOOK_BYTES) throw tooLargeUnpacked(LIMITS.WORKBOOK_BYTES);
    const most = LIMITS.WORKBOOK_ELEMENTS;
    if (this.elements > most)
      throw refusal(0, "list-too-many-parts", { most, items: LIMITS.ITEMS });
  }
}

/** @param {number} limit */
export const tooLargeUnpacked = (limit) =>
  refusal(0, "list-unpacked-too-large", { megabytes: limit / 1e6 });

/**
 * A sheet that is formatted down to its last row has millions.
 * @param {string} xml Any piece of a part.
 */
function withoutEmptyCells(xml) {
  const [first, last] = [xml.indexOf("<row r="), xml.lastIndexOf("<row r=")];
  if (first < last && !/[vtf]>/.test(xml.slice(first, last)))
    xml = xml.slice(0, first) + xml.slice(last);
  return xml.replace(pattern("empty_cells", "g"), "").replace(pattern("empty_rows", "g"), "");
}
