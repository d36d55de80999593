// The maker's pack as a file: alone, in a zip with its pictures, or to go inside the host's PDF.

import { fileName, packFile } from "../../../packs/js/draft/pack-file.js";
import { idFor } from "../../../packs/js/draft/settle.js";
import { pictureAddress } from "../shared/device-pictures.js";
import { writeZip } from "./pack-zip.js";
import { pictureFiles } from "./state/drafts.js";
import { state } from "./store.js";

/** @import { PrintOptions } from "../../../packs/js/draft/pack-file.js" */
/** @import { DraftState } from "./state/corrections.js" */

/**
 * @param {DraftState} draftState
 * @param {PrintOptions} [options]
 */
export function fileOf({ draft, seed, everyoneWins }, options) {
  const id = idFor(`${draft.title}`);
  return { id, text: packFile(draft, { id }, seed, { everyoneWins, ...options }) };
}

/** The name and the address of each of the pack's pictures that this device has. */
export async function picturesOnDevice() {
  const { folder } = state;
  const pictures = [];
  for (const name of pictureFiles(state)) {
    const address = await pictureAddress(folder, name);
    if (address) pictures.push([fileName(name).replaceAll("\\", "/"), address]);
  }
  return pictures;
}

/**
 * The zip that a PDF for the host carries. A draft never has the class list.
 * @param {DraftState} draftState
 * @param {PrintOptions} options
 */
export async function carriedPack(draftState, options) {
  const { id, text } = fileOf(draftState, options);
  return writeZip(`${id}.yaml`, text, await picturesOnDevice());
}
