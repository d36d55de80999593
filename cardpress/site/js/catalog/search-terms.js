// Turns text into the terms that the search compares, by the rules in data/search.yaml.

/**
 * @typedef {object} LexiconData
 * @property {string} ignored
 * @property {string} whole
 * @property {Record<string, string>} numbers
 * @property {string} ages
 * @property {string} grades
 * @property {string} years
 * @property {{from: number, to: number, names: string}[]} stages
 * @property {string[]} same
 * @property {Record<string, string>} also
 */

/**
 * One thing that a search asks for.
 * @typedef {object} Criterion
 * @property {string} term As typed. A phrase is one term, with spaces in it.
 * @property {string[]} [others] Terms that will do as well.
 * @property {number[]} [levels] The lowest and highest grade.
 * @property {number[]} [ages]
 */

const LONGEST_PHRASE = 4;
const NUMBER_OR_RANGE = /^(\d\d?)(?:~(\d\d?))?$/;

/** @param {string} list */
const split = (list) => list.split(",").map((entry) => entry.trim());

/** @param {string} text */
const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("ß", "ss")
    .replaceAll("œ", "oe");

/** The same for a word's plural and its -ing form. It need not be a word. @param {string} word */
const stem = (word) =>
  word
    .replace(/(..)ies$/, "$1y")
    .replace(/(..[^s])s$/, "$1")
    .replace(/(.{3}[^aeiou])ing$/, "$1")
    .replace(/(.{4}|..(?:x|ch|sh))e$/, "$1");

export class Lexicon {
  /** @param {LexiconData} data */
  constructor(data) {
    this.whole = new Set(split(data.whole));
    this.numbers = new Map(
      Object.entries(data.numbers).flatMap(([number, names]) =>
        split(folded(names)).map((name) => [name, number]),
      ),
    );
    this.ignored = new Set(split(folded(data.ignored)).map((word) => this.termOf(word)));
    const phrases = (/** @type {string} */ list) =>
      split(list).map((phrase) => this.terms(phrase).join(" "));

    /** @type {Map<string, Criterion>} */
    this.known = new Map();
    const link = (/** @type {string[]} */ terms, /** @type {string[]} */ others) => {
      for (const term of terms)
        this.known.set(term, {
          term,
          others: [...(this.known.get(term)?.others ?? []), ...others],
        });
    };
    for (const line of data.same) link(phrases(line), phrases(line));
    for (const [from, to] of Object.entries(data.also)) {
      const withSynonyms = phrases(to).flatMap((term) => this.known.get(term)?.others ?? [term]);
      link(phrases(from), withSynonyms);
    }
    for (const { from, to, names } of data.stages)
      for (const term of phrases(names)) this.known.set(term, { term, levels: [from, to] });

    /**
     * @param {string} list
     * @param {"ages" | "levels"} unit
     * @param {number} shift
     * @param {number} most
     */
    const patterns = (list, unit, shift, most) =>
      split(folded(list)).map((pattern) => {
        const terms = pattern.split(" ").map((word) => this.termOf(word));
        return { terms, unit, shift, most };
      });
    this.patterns = [
      ...patterns(data.ages, "ages", 0, 99),
      ...patterns(data.grades, "levels", 0, 12),
      ...patterns(data.years, "levels", -1, 13),
    ];
  }

  /** @param {string} word Already folded. */
  termOf(word) {
    const number = this.numbers.get(word) ?? word.match(/^(\d+)(?:st|nd|rd|th|s|o|er|e|x)$/)?.[1];
    return number ?? (this.whole.has(word) ? word : stem(word));
  }

  /** @param {string} text */
  terms(text) {
    return (folded(text).match(/[\p{L}\p{M}\p{N}~]+/gu) ?? [])
      .map((word) => this.termOf(word))
      .filter((term) => !this.ignored.has(term));
  }

  /**
   * The words of a pack's text, and the known phrases in it. None runs past a comma.
   * @param {string} text
   */
  indexTerms(text) {
    return text.split(/[,.]\s/).flatMap((clause) => {
      const terms = this.terms(clause);
      const phrases = terms.flatMap((_, at) => this.phrasesAt(terms, at));
      const numbered = terms.flatMap((_, at) => this.numberedAt(terms, at)?.criterion.term ?? []);
      return [...terms, ...numbered, ...phrases.filter((phrase) => phrase.includes(" "))];
    });
  }

  /**
   * The known words and phrases that start here, longest first.
   * @param {string[]} terms
   * @param {number} at
   */
  phrasesAt(terms, at) {
    const found = [];
    for (let end = Math.min(terms.length, at + LONGEST_PHRASE); end > at; end--)
      found.push(terms.slice(at, end).join(" "));
    return found.filter((phrase) => this.known.has(phrase));
  }

  /** Every single word that means something here. */
  words() {
    const phrases = [...this.known.keys()].flatMap((phrase) => phrase.split(" "));
    return [...phrases, ...this.patterns.flatMap(({ terms }) => terms), ...this.ignored];
  }

  /** @param {string} query @param {(word: string) => string} respell Corrects a typo. */
  criteria(query, respell) {
    const tidied = folded(query)
      .replace(/\bk\s*[-–]\s*(\d)/, "grade 0-$1")
      .replace(/\b(y|yr|year|grade|gr|age)(\d)/g, "$1 $2")
      .replace(/\by (?=\d)/g, "year ")
      .replace(
        /\b(\d\d?)(?:st|nd|rd|th)?\s*(?:[-–/&]|to|and)\s*(\d\d?)(?:st|nd|rd|th)?\b/g,
        "$1~$2",
      )
      .replace(/\bx(\d+)\b|\b(\d+)x\b/g, "$1$2 times")
      .replaceAll("%", " percent ");
    const terms = this.terms(tidied.replace(/\p{L}+/gu, respell));
    /** @type {Criterion[]} */
    const criteria = [];
    for (let at = 0; at < terms.length;) {
      const numbered = this.numberedAt(terms, at);
      const [phrase = terms[at]] = this.phrasesAt(terms, at);
      if (numbered) criteria.push(numbered.criterion);
      else
        for (const term of phrase.replace(/^[01]~/, "").split("~"))
          criteria.push(this.known.get(term) ?? { term });
      at += numbered?.length ?? phrase.split(" ").length;
    }
    return criteria;
  }

  /**
   * A grade, a school year or an age that starts here.
   * @param {string[]} terms
   * @param {number} at
   */
  numberedAt(terms, at) {
    for (const { terms: pattern, unit, shift, most } of this.patterns) {
      const [, low, high = low] = terms[at + pattern.indexOf("#")]?.match(NUMBER_OR_RANGE) ?? [];
      const fits = pattern.every((term, n) => term === "#" || term === terms[at + n]);
      if (!fits || !(+high <= most)) continue;
      // "Grade 3" and "third grade" become one term, and "year 4" another.
      const criterion = {
        term: `${unit} ${shift} ${low} ${high}`,
        [unit]: [+low + shift, +high + shift],
      };
      return { criterion, length: pattern.length };
    }
    return null;
  }
}
