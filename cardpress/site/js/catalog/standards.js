// Finds a curriculum's codes in a search, whole or in part, however they are punctuated.

/**
 * A code's runs of letters and of digits, without the filler of Common Core's long form.
 * @param {string} text
 * @returns {string[]}
 */
const partsOf = (text) =>
  text
    .toLowerCase()
    .replace(/math\.content|ela-literacy/, "")
    .match(/\p{L}+|\d+/gu) ?? [];

/**
 * Whether a code has these parts in order. Letters may be left out, as in 3.OA.7 for 3.OA.C.7.
 * @param {string[]} code
 * @param {string[]} wanted
 * @returns {boolean}
 */
function startsWith([part, ...rest], wanted) {
  if (!wanted.length) return true;
  if (part === wanted[0]) return startsWith(rest, wanted.slice(1));
  return Boolean(part) && /\D/.test(part) && startsWith(rest, wanted);
}

/**
 * The ids of the packs that serve the standard in a search, and the rest of the search.
 * @param {string} query
 * @param {{id: string, standards: string[]}[]} packs
 * @param {(text: string) => boolean} isLevel Whether a text is a grade or an age, as K-2 is.
 * @returns {{ids?: string[], rest: string}}
 */
export function standardIn(query, packs, isLevel) {
  const words = query.split(/\s+/).filter(Boolean);
  for (let length = words.length; length > 0; length--) {
    for (let at = 0; at + length <= words.length; at++) {
      const text = words.slice(at, at + length).join(" ");
      const isDotted = length === 1 && /\w\.\w/.test(text);
      if (!/\d/.test(text) || !/\p{L}/u.test(text) || (!isDotted && isLevel(text))) continue;
      const wanted = partsOf(text);
      const has = (/** @type {string[]} */ code) =>
        code.some((part, from) => part === wanted[0] && startsWith(code.slice(from), wanted));
      const ids = packs.filter((pack) => pack.standards.map(partsOf).some(has)).map(({ id }) => id);
      if (ids.length || isDotted) return { ids, rest: words.toSpliced(at, length).join(" ") };
    }
  }
  return { rest: query };
}
