// How a language writes its words in a grid of letters.

import { RUDE_WORDS } from "../../../libraries/js/rude-words.js";
import { baseLanguage } from "../../../packs/js/text.js";

const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * The marked letters that keep their marks in a puzzle. A language that is not here keeps all, as
 * most count them as letters of their own.
 * @type {Record<string, string>}
 */
const OWN_LETTERS = { fr: "", it: "", nl: "", el: "", pt: "Ç", es: "Ñ", de: "ÄÖÜ" };
const LIGATURES = { Œ: "OE", Æ: "AE" };

/**
 * What the library's lists lack: words that are no oaths, but would stop a class.
 * @type {Record<string, string>}
 */
const UNWELCOME = {
  en: "arse bum crap damn dead die drug dumb fart fat fck fuc fuk gay gun hate hell idiot jew kill kkk nazi nig pee piss poo stupid ugly wtf",
  es: "ano feo gordo joder matar mear moco pene pito polla puto teta tonto",
  fr: "bête chier conne fdp fesse gros idiot mort nul pet pine sexe tuer",
  de: "arsch blöd doof dumm furz kack kot mord nazi pipi piss popo pups sau tot",
};

/**
 * A text as the capitals of a grid, without its spaces and punctuation. Empty if it has a digit, or
 * a script without capitals.
 * @param {string} text
 * @param {string} language
 */
export function gridLetters(text, language) {
  const base = baseLanguage(language);
  const own = OWN_LETTERS[base];
  const capitals = text.normalize("NFC").toLocaleUpperCase(base);
  if (/[\p{N}\p{Lo}]/u.test(capitals)) return "";
  /** @param {string} letter */
  const plain = (letter) =>
    own === undefined || own.includes(letter)
      ? letter
      : (LIGATURES[/** @type {"Œ"} */ (letter)] ?? letter.normalize("NFD")[0]);
  return (capitals.match(/\p{Lu}/gu) ?? []).map(plain).join("");
}

/**
 * The letters to fill a grid with. The words' own come often, so that none gives a word away.
 * @param {string[]} words As `gridLetters` gives them.
 */
export function fillerFor(words) {
  const own = words.join("");
  return /[A-Z]/.test(own) ? own + [...new Set(own + LATIN)].join("") : own;
}

/**
 * What a grid must not spell by accident: in its language, and in English, which all children know
 * that much of.
 * @param {string} language
 */
export function rudeWords(language) {
  const lists = [baseLanguage(language), "en"].flatMap((code) => [
    ...(RUDE_WORDS[code] ?? []),
    ...(UNWELCOME[code]?.split(" ") ?? []),
  ]);
  return lists.map((word) => gridLetters(word, language)).filter((word) => word.length > 2);
}
