// The maker's pack as a file: alone, in a zip with its pictures, or to go inside the host's PDF.

import { fileName, packFile } from "../../../packs/js/draft/pack-file.js";
import { idFor } from "../../../packs/js/draft/settle.js";
import { pictureAddress } from "../shared/device-pictures.js";
import { writeZip } from "./pack-zip.js";

/** @import { PrintOptions } from "../../../packs/js/draft/pack-file.js" */
/** @import { MakerForm } from "./form.js" */
/** @import { Written } from "./preview.js" */

/**
 * @param {Written} written
 * @param {PrintOptions} [options]
 */
export function fileOf({ draft, seed, party }, options) {
  const id = idFor(`${draft.title}`);
  return { id, text: packFile(draft, { id }, seed, { everyoneWins: party, ...options }) };
}

/**
 * The name and the address of each of the pack's pictures that this device has.
 * @param {MakerForm} form
 */
export async function picturesOf(form) {
  const { folder } = form.extras;
  const pictures = [];
  for (const name of form.pictureFiles()) {
    const address = await pictureAddress(folder, name);
    if (address) pictures.push([fileName(name).replaceAll("\\", "/"), address]);
  }
  return pictures;
}

/**
 * The zip that a PDF for the host carries. A draft never has the class list.
 * @param {MakerForm} form
 * @param {Written} written
 * @param {PrintOptions} options
 */
export async function carriedPack(form, written, options) {
  const { id, text } = fileOf(written, options);
  return writeZip(`${id}.yaml`, text, await picturesOf(form));
}
