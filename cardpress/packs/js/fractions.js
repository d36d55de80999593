// Twin of packs/kinds/fractions.py.

import { Refusal, range } from "./model.js";
import { fraction } from "./spoken.js";

const MOST_PARTS = 24;
const MOST_DIGITS = 9;

/** @param {number} top @param {number} bottom */
function lowest(top, bottom) {
  let [a, b] = [top, bottom];
  while (b) [a, b] = [b, a % b];
  return [top / a, bottom / a];
}

/** @type {Record<string, (top: number, bottom: number) => string>} */
const CALLS = {
  words: fraction,
  equivalent(top, bottom) {
    const factor = bottom >= 3 && bottom <= 6 && (top + bottom) % 2 ? 3 : bottom === 1 ? 4 : 2;
    return fraction(top * factor, bottom * factor);
  },
  picture(top, bottom) {
    if (bottom === 1) return top ? "the whole shaded" : "nothing shaded";
    return `${top} of ${bottom} parts shaded`;
  },
  decimal(top, bottom) {
    if (bottom === 1) return `${top}`;
    /** @type {number[]} */
    const remainders = [];
    let [digits, rest] = ["", top];
    for (; rest && !remainders.includes(rest); rest = (rest * 10) % bottom) {
      if (digits.length === MOST_DIGITS) {
        throw new Refusal(
          `${top}/${bottom} is too long to call as an exact decimal. Use denominators such as 2, 4, 5, 8, 10.`,
        );
      }
      remainders.push(rest);
      digits += Math.floor((rest * 10) / bottom);
    }
    if (!rest) return `0.${digits}`;
    const period = digits.slice(remainders.indexOf(rest));
    return `0.${digits}${period.length === 1 ? period.repeat(2) : ""}… (${period} repeating)`;
  },
  percent(top, bottom) {
    const whole = Math.floor((100 * top) / bottom);
    const [part, of] = lowest((100 * top) % bottom, bottom);
    if (!part) return `${whole}%`;
    if (1000 % of === 0) return `${whole}${CALLS.decimal(part, of).slice(1)}%`;
    return `${whole ? `${whole} ` : ""}${part}/${of}%`;
  },
};

/** @param {import("./draft.js").Options} options */
export function fractions({ max_denominator = 10, denominators, show = "symbol", call = "words" }) {
  const bottoms = denominators?.length ? denominators : range(1, max_denominator + 1);
  if ((show !== "symbol" || call === "picture") && Math.max(...bottoms) > MOST_PARTS) {
    throw new Refusal(`So many parts cannot be counted. Use denominators up to ${MOST_PARTS}.`);
  }
  const values = bottoms.flatMap((bottom) =>
    range(0, bottom + 1).map((top) => lowest(top, bottom)),
  );
  const distinct = new Map(values.map((value) => [value.join("/"), value]));
  const items = [...distinct]
    .sort(([, a], [, b]) => a[0] * b[1] - b[0] * a[1])
    .map(([text, [top, bottom]]) => ({
      text,
      call: CALLS[call](top, bottom),
      figure: show === "symbol" ? "fraction" : show,
      ...(call === "picture" && { callFigure: show === "pie" ? "bar" : "pie" }),
    }));
  return { items, variant: `${show} ${call}`, noun: "fractions" };
}
