// How many players the visitor has. It is given once, on any page, and the others start from it.

import { recall, remember } from "../../../basics/js/storage.js";

/** More than this are an event's guests, and say nothing about next week's class. */
export const LARGEST_CLASS = 60;

/** @param {unknown} size */
const isClass = (size) =>
  Number.isInteger(size) && Number(size) > 0 && Number(size) <= LARGEST_CLASS;

/** 0 if none was given. */
export const classSize = () => (isClass(recall("players")) ? Number(recall("players")) : 0);

/** @param {number} size 0 forgets it. */
export function rememberClassSize(size) {
  if (!size || isClass(size)) remember("players", size);
}
