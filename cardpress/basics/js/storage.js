// What this browser remembers. Storage may be full or switched off; pages then only forget.

import { ROOT } from "./dom.js";

/** Sites on one host share its storage, so each key starts with the site's own path. */
export const PREFIX = `cardpress ${ROOT.pathname} `;

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Whether it was kept.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  if (storageIsOn()) localStorage.removeItem(PREFIX + key);
}

/** The keys that start with `start`. @param {string} start */
export const rememberedKeys = (start) =>
  Object.keys(storageIsOn() ? localStorage : {})
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Full storage is still on. */
export function storageIsOn() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/** Asks the browser not to clear this site's storage. It may refuse, and Firefox asks the visitor. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Hears the key of whatever another tab remembers or forgets.
 * @param {(key: string) => void} listener
 */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
