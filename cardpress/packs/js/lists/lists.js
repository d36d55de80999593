// Word lists in the browser, read by the same rules as on the command line (packs/lists/).

export { LIST_SUFFIXES, openList } from "./files.js";
export { readList } from "./reading.js";
export { writeList } from "./writing.js";

/** @typedef {import("./reading.js").List} List */
/** @typedef {import("./reading.js").Entry} Entry */
/** @typedef {import("./reading.js").Column} Column */
/** @typedef {import("./writing.js").Fields} Fields */
/** @typedef {import("./messages.js").Warning} Warning */
