// An earlier release saved a class list as it was pasted, with every column. This keeps its names.

import { classRows, readNames, writeNames } from "../../../../packs/js/lists/names.js";
import { Refusal } from "../../../../basics/js/refusal.js";
import { recall, remember, rememberedKeys } from "../../../../basics/js/storage.js";

/** @param {string} text */
function namesOnly(text) {
  try {
    return writeNames(readNames(classRows(text)).names);
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

/** In every saved form: open or not, deleted or not, and the copy that is kept at a download. */
export function reduceSavedRosters() {
  for (const key of rememberedKeys("")) {
    const before = JSON.stringify(recall(key));
    const after = JSON.parse(before, (name, value) =>
      name === "values" && typeof value?.names === "string"
        ? { ...value, names: namesOnly(value.names) }
        : value,
    );
    if (JSON.stringify(after) !== before) remember(key, after);
  }
}
