// A pack file and its pictures, as one zip: a file of its own, or inside the host's PDF.

import { unzipSync, zipSync } from "../../../libraries/js/zip.js";
import DECLARED from "../../../packs/js/declared.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { ROOT } from "../../../basics/js/dom.js";

const { FILE_BYTES, PICTURE_BYTES, ZIP_BYTES, ITEMS } = DECLARED.limits;
export const PACK_FILE = /\.ya?ml$/i;

/** @param {File} file */
const tooLarge = ({ name }) => new Refusal("mine-too-large", { name, megabytes: ZIP_BYTES / 1e6 });

/** @param {string} name @param {string} address */
async function pictureBytes(name, address) {
  if (!address.startsWith("data:")) {
    const response = await fetch(new URL(address, ROOT)).catch(() => null);
    if (!response?.ok) throw new Refusal("mine-not-loaded");
    return new Uint8Array(await response.arrayBuffer());
  }
  if (!/\.svg$/i.test(name)) {
    return Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  }
  // The maker keeps every picture as a bitmap, and the command line goes by the file's name.
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const size = `width="${image.width}" height="${image.height}"`;
  return new TextEncoder().encode(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${address}"/></svg>`,
  );
}

/**
 * @param {string} name
 * @param {string} text The pack file.
 * @param {string[][]} pictures Each one's name and address.
 */
export async function writeZip(name, text, pictures) {
  /** @type {Record<string, Uint8Array>} */
  const files = { [name]: new TextEncoder().encode(text) };
  for (const [picture, address] of pictures) files[picture] = await pictureBytes(picture, address);
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 0 }));
  return new Blob([bytes], { type: "application/zip" });
}

/** The files in a zip, named from its pack file's folder. @param {File} zip */
export async function readZip(zip) {
  if (zip.size > ZIP_BYTES) throw tooLarge(zip);
  let [total, count] = [0, 0];
  /** @param {{name: string, originalSize: number}} entry */
  const filter = ({ name, originalSize }) => {
    if (/(^|\/)(\.|__MACOSX)|^\/|\/$/.test(name)) return false;
    if ((total += originalSize) > ZIP_BYTES || ++count > 2 * ITEMS) throw tooLarge(zip);
    const most = PACK_FILE.test(name) ? FILE_BYTES : PICTURE_BYTES;
    if (originalSize > most) throw new Refusal("mine-too-large", { name, megabytes: most / 1e6 });
    return true;
  };
  let entries;
  try {
    entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("mine-bad-zip", { name: zip.name });
  }
  const folder = entries.find(([name]) => PACK_FILE.test(name))?.[0].replace(/[^/]*$/, "") ?? "";
  return entries
    .filter(([name]) => name.startsWith(folder))
    .map(
      ([name, bytes]) =>
        new File([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], name.slice(folder.length)),
    );
}

/**
 * The files in the zip that a PDF carries.
 * @param {File} pdf
 */
export async function readCarriedZip(pdf) {
  const { name } = pdf;
  if (pdf.size > ZIP_BYTES) throw tooLarge(pdf);
  const { packCarriedBy } = await import("../../../printing/js/pdf/pdf.js").catch(() => {
    throw new Refusal("mine-not-loaded");
  });
  const zip = await packCarriedBy(pdf).catch(() => {
    throw new Refusal("mine-bad-pdf", { name });
  });
  if (!zip) throw new Refusal("mine-no-pack-in-pdf", { name });
  return readZip(new File([zip], name));
}
