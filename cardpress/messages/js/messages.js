// The message catalog in the browser. See messages/__init__.py.
import { FluentBundle, FluentResource } from "../../libraries/js/fluent.js";
import ENGLISH_SOURCE from "./english.js";

/** @typedef {Record<string, string | number>} Facts */

/** Stands in for an element while the words around it are formatted. */
const MARK = "\ufdd0";

export class Catalog {
  /**
   * @param {string} language
   * @param {string} source A Fluent file.
   * @param {Catalog} [fallback] Has the messages that this one lacks or gets wrong.
   */
  constructor(language, source, fallback) {
    this.fallback = fallback;
    /** Letters that a theme's fonts may lack: all of them cover Western Europe. */
    this.rareLetters = [...new Set(source.match(/[^\P{L}\0-\xffŒœ]/gu))].join("");
    this.language = language;
    this.bundle = new FluentBundle(language, { useIsolating: false });
    this.bundle.addResource(new FluentResource(source));
  }

  /**
   * The message as plain text. Numbers choose its plural, and are grouped as 1,000.
   * @param {string} id
   * @param {Facts} facts
   * @returns {string}
   */
  text(id, facts = {}) {
    const pattern = this.bundle.getMessage(id)?.value;
    /** @type {Error[]} */
    const errors = pattern ? [] : [new Error(`The catalog has no ${id}`)];
    const text = pattern ? this.bundle.formatPattern(pattern, facts, errors) : "";
    if (!errors.length) return text;
    if (this.fallback) return this.fallback.text(id, facts);
    throw errors[0];
  }

  /**
   * The message as texts and elements, where some facts are elements, such as a link.
   * @param {string} id
   * @param {Record<string, string | number | Node>} facts
   */
  parts(id, facts) {
    const marked = Object.entries(facts).map(([name, fact]) => [
      name,
      fact instanceof Node ? MARK + name + MARK : `${fact}`.includes(MARK) ? "" : fact,
    ]);
    return this.text(id, Object.fromEntries(marked))
      .split(MARK)
      .map((part, index) => (index % 2 ? /** @type {Node} */ (facts[part]) : part));
  }
}

export const ENGLISH = new Catalog("en", ENGLISH_SOURCE);
/** The catalogs that have loaded. */
export const CATALOGS = new Map([["en", ENGLISH]]);
/** The catalog in the page's language. A page in another language loads that one's script first. */
export let PAGE_WORDS = ENGLISH;

/**
 * Each language's script, catalog-es.js for one, calls this.
 * @param {string} language
 * @param {string} source
 */
export function addCatalog(language, source) {
  const catalog = new Catalog(language, source, ENGLISH);
  CATALOGS.set(language, catalog);
  if (language === document.documentElement.lang) PAGE_WORDS = catalog;
}

/**
 * A message in the page's language.
 * @param {string} id
 * @param {Facts} [facts]
 */
export const t = (id, facts) => PAGE_WORDS.text(id, facts);
