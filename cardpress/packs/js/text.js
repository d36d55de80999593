// Twin of `clean` in packs/text.py.

// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\p{Cs}]/gu;

/** One spelling for what looks the same. @param {string} text */
export const clean = (text) =>
  text
    .replace(INVISIBLE, "")
    .replace(/[\s\x85]+/g, " ")
    .trim()
    .normalize("NFC");

/** "pt" for "pt-BR". @param {string} language */
export const baseLanguage = (language) => language.toLowerCase().split("-")[0];
