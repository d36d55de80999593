// Twin of game/edition.py.

import { batchCode } from "./chance.js";

/** @typedef {{setup: string[], keys: string[]}} Edition */

/**
 * @param {Edition} edition
 * @param {string} seed
 */
export const fingerprintOf = ({ setup, keys }, seed) => [seed, ...setup, ...keys].join("\n");

/**
 * @param {Edition} edition
 * @param {string} seed
 */
export const codeOfEdition = (edition, seed) => batchCode(fingerprintOf(edition, seed));
