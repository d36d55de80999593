// The maker's pack as a file: alone, in a zip with its pictures, or to go inside the host's PDF.

import { fileName, packFile } from "../../../packs/js/draft/pack-file.js";
import { idFor } from "../../../packs/js/draft/settle.js";
import { pictureAddress } from "../shared/device-pictures.js";
import { writeZip } from "./pack-zip.js";
import { pictureFiles } from "./state/drafts.js";

/** @import { PrintOptions } from "../../../packs/js/draft/pack-file.js" */
/** @import { MakerPack } from "./state/state.js" */
/** @import { DraftState } from "./state/corrections.js" */

/**
 * @param {DraftState} written
 * @param {PrintOptions} [options]
 */
export function fileOf({ draft, seed, everyoneWins }, options) {
  const id = idFor(`${draft.title}`);
  return { id, text: packFile(draft, { id }, seed, { everyoneWins, ...options }) };
}

/**
 * The name and the address of each of the pack's pictures that this device has.
 * @param {MakerPack} pack
 */
export async function picturesOf(pack) {
  const pictures = [];
  for (const name of pictureFiles(pack)) {
    const address = await pictureAddress(pack.folder, name);
    if (address) pictures.push([fileName(name).replaceAll("\\", "/"), address]);
  }
  return pictures;
}

/**
 * The zip that a PDF for the host carries. A draft never has the class list.
 * @param {MakerPack} pack
 * @param {DraftState} written
 * @param {PrintOptions} options
 */
export async function carriedPack(pack, written, options) {
  const { id, text } = fileOf(written, options);
  return writeZip(`${id}.yaml`, text, await picturesOf(pack));
}
