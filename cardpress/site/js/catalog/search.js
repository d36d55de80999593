// Finds packs in search.json, which site/pages/browsing.py writes.

import { MiniSearch } from "../../../libraries/js/search.js";
import { Lexicon } from "./search-terms.js";
import { inSeason } from "./seasons.js";
import { standardIn } from "./standards.js";

/** @import { Criterion } from "./search-terms.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {string} tags
 * @property {string} blurb
 * @property {string} words
 * @property {string} about
 * @property {string[]} standards
 * @property {string[]} subjects
 * @property {number[]} levels
 * @property {string[]} grades The levels, by their names in addresses.
 * @property {number[] | null} ages
 * @property {string} language
 * @property {number[]} occasions
 * @property {string[]} seasons
 * @property {string} tile Its markup, with addresses from the site's root.
 */

const WEIGHTS = { title: 6, tags: 5, blurb: 1.5, words: 1, about: 0.3 };
// What a pack is about, as against the words that happen to be in it.
const SUBJECT_FIELDS = ["title", "tags"];
const SYNONYM_WEIGHT = 0.7;
// The best match for a word scores 1. A grade counts for less.
const LEVEL_WEIGHT = 0.4;
const OTHER_LANGUAGE_WEIGHT = 0.6;

/** @param {number[]} one @param {number[]} other */
const overlap = (one, other) => one[0] <= other[1] && other[0] <= one[1];

export class PackSearch {
  /** @param {{lexicon: import("./search-terms.js").LexiconData, occasions: import("./seasons.js").Occasion[], language: string, packs: Entry[]}} data */
  constructor({ lexicon, occasions, language, packs }) {
    this.packs = packs;
    this.occasions = occasions;
    this.language = language;
    this.lexicon = new Lexicon(lexicon);
    this.index = new MiniSearch({
      fields: Object.keys(WEIGHTS),
      tokenize: (text) => this.lexicon.indexTerms(text),
      // A long list of tags should not count against a pack.
      searchOptions: {
        tokenize: (term) => [term],
        boost: WEIGHTS,
        bm25: { k: 1.2, b: 0.3, d: 0.5 },
      },
    });
    this.index.addAll(packs);

    // Typos are corrected only toward what packs are about: "zebra" is no typo for "algebra".
    const subjects = packs.flatMap(({ title, tags }) => this.lexicon.terms(`${title} ${tags}`));
    const spellings = [...subjects, ...this.lexicon.words(), ...this.lexicon.numbers.keys()];
    this.spellings = new MiniSearch({ fields: ["id"] });
    this.spellings.addAll([...new Set(spellings)].map((id) => ({ id })));
  }

  /** The word, or the likeliest one if it is a typo. @param {string} word */
  respell(word) {
    const term = this.lexicon.termOf(word);
    if (word.length < 4 || this.spellings.has(term)) return word;
    if (this.index.search(term, { prefix: true }).length) return word;
    const swaps = [...word].map(
      (letter, at) => word.slice(0, at) + word.charAt(at + 1) + letter + word.slice(at + 2),
    );
    const swapped = swaps.find((one) => this.spellings.has(this.lexicon.termOf(one)));
    if (swapped) return swapped;
    const nearest = (/** @type {string} */ text, /** @type {number} */ fuzzy) =>
      this.spellings
        .search(text, { fuzzy, prefix: true })
        .find(({ id }) => id[0] === word[0] || word.length > 6)?.id;
    const typos = word.length > 7 ? 2 : word.length > 4 ? 1 : 0;
    return nearest(word, typos) ?? nearest(term, typos) ?? word;
  }

  /**
   * Scores by id.
   * @param {string} term
   * @param {string[]} fields
   */
  lookUp(term, fields, prefix = false) {
    return new Map(this.index.search(term, { fields, prefix }).map(({ id, score }) => [id, score]));
  }

  /** How well each pack suits a grade or an age, by id. @param {Criterion} criterion */
  levelScores({ term, levels, ages }) {
    const named = this.lookUp(term, SUBJECT_FIELDS);
    return new Map(
      this.packs.map((pack) => {
        const suits = levels
          ? pack.levels.some((level) => overlap([level, level], levels))
          : ages && pack.ages && overlap(pack.ages, ages);
        // A pack made for one grade comes before a pack for all of them. One that only has the
        // word, as a wedding has a reception, comes last.
        const score = suits
          ? 1 / pack.levels.length + +named.has(pack.id)
          : +named.has(pack.id) / 50;
        return [pack.id, LEVEL_WEIGHT * score];
      }),
    );
  }

  /** How well each pack matches a word or a phrase, by id. @param {Criterion} criterion */
  wordScores({ term, others = [] }) {
    /** @type {Map<string, number>} */
    const scores = new Map();
    const add = (/** @type {Map<string, number>} */ found, weight = 1) => {
      for (const [id, score] of found) scores.set(id, (scores.get(id) ?? 0) + score * weight);
    };
    const isNumber = /^\d+$/.test(term);
    const synonyms = others.flatMap((other) => [...this.lookUp(other, SUBJECT_FIELDS)]);
    // Each pack keeps its best synonym.
    add(new Map(synonyms.sort((a, b) => a[1] - b[1])), SYNONYM_WEIGHT);
    add(this.lookUp(term, SUBJECT_FIELDS));
    // "Fall" means the season and "7" the table, not every list that has the word.
    if (!scores.size || !(isNumber || others.includes(term)))
      add(this.lookUp(term, ["blurb", "words"]));
    if (!isNumber && !others.length && (term.length > 3 || !scores.size))
      add(this.lookUp(term, SUBJECT_FIELDS, true), 0.5);
    if (!isNumber && !scores.size) add(this.lookUp(term, ["blurb", "words", "about"], true));
    // The pack that is named for just this, such as times-tables, leads those for a part of it.
    for (const [id, score] of scores)
      if ([term, ...others].includes(this.lexicon.terms(id).join(" "))) scores.set(id, 2 * score);
    const best = Math.max(...scores.values());
    return new Map([...scores].map(([id, score]) => [id, score / best]));
  }

  /** @param {Record<string, string>} filters As the form names them. */
  filtered({ subject, grade, age, season, language }) {
    const packs = season === "now" ? inSeason(this.packs, this.occasions) : this.packs;
    return packs.filter(
      (pack) =>
        (!subject || pack.subjects.includes(subject)) &&
        (!grade || pack.grades.includes(grade)) &&
        (!age || !pack.ages || overlap(pack.ages, age.split("-").map(Number))) &&
        (!season || season === "now" || pack.seasons.includes(season)) &&
        (!language || pack.language === language),
    );
  }

  /**
   * The packs that match, the best first. If none matches every word, those that match most.
   * @param {Record<string, string>} filters
   * @returns {{packs: Entry[], partly: boolean}}
   */
  find(filters) {
    const isLevel = (/** @type {string} */ text) =>
      this.lexicon.criteria(text, String).every(({ levels, ages }) => levels || ages);
    const { ids, rest } = standardIn(filters.query ?? "", this.packs, isLevel);
    const criteria = this.lexicon.criteria(rest, (word) => this.respell(word));
    const scores = criteria.map((criterion) =>
      criterion.levels || criterion.ages ? this.levelScores(criterion) : this.wordScores(criterion),
    );
    const offered = this.filtered(filters).filter(({ id }) => !ids || ids.includes(id));
    const ranked = offered.map((pack) => {
      const own = scores.map((byId) => byId.get(pack.id) ?? 0);
      const fit = filters.grade || filters.age ? LEVEL_WEIGHT / (pack.levels.length || 99) : 0;
      const weight = pack.language === this.language ? 1 : OTHER_LANGUAGE_WEIGHT;
      return {
        pack,
        matched: own.filter(Boolean).length,
        // A pack that matches only the grade is not offered as a partial match.
        onTopic: own.some((score, n) => score && !criteria[n].levels && !criteria[n].ages),
        score: weight * own.reduce((sum, score) => sum + score, fit),
      };
    });
    const whole = ranked.filter(({ matched }) => matched === criteria.length);
    const near = ranked.filter(({ onTopic }) => onTopic);
    const most = Math.max(0, ...near.map(({ matched }) => matched));
    const found = whole.length ? whole : near.filter(({ matched }) => matched === most);
    return {
      packs: found.sort((a, b) => b.score - a.score).map(({ pack }) => pack),
      partly: !whole.length,
    };
  }
}
