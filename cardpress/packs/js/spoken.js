// Twin of packs/spoken.py.

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/** @type {Record<string, string>} */
// prettier-ignore
const ODD_ENDINGS = { one: "first", two: "second", three: "third", five: "fifth", eight: "eighth",
  nine: "ninth", twelve: "twelfth", ty: "tieth" };

/** @param {number} number @returns {string} */
export function cardinal(number) {
  if (number < 20) return SMALL[number];
  if (number < 100) {
    return TENS[Math.floor(number / 10) - 2] + (number % 10 ? `-${SMALL[number % 10]}` : "");
  }
  const [unit, name] = number < 1000 ? [100, "hundred"] : [1000, "thousand"];
  const rest = number % unit ? ` ${cardinal(number % unit)}` : "";
  return `${cardinal(Math.floor(number / unit))} ${name}${rest}`;
}

/** @param {number} top @param {number} bottom */
export function fraction(top, bottom) {
  if (bottom === 1) return top ? "one whole" : "zero";
  if (bottom === 2) return `${cardinal(top)} ${top === 1 ? "half" : "halves"}`;
  let word = cardinal(bottom).replaceAll(" ", "-");
  if (bottom === 100 || bottom === 1000) word = word.replace("one-", "");
  const ending = Object.keys(ODD_ENDINGS).find((end) => word.endsWith(end)) ?? "";
  const ordinal = word.slice(0, word.length - ending.length) + (ODD_ENDINGS[ending] ?? "th");
  return `${cardinal(top)} ${ordinal}${top === 1 ? "" : "s"}`;
}
