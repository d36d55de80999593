// Twins of the modules in packs/kinds/: each turns a draft into items.

import { fractions } from "./fractions.js";
import { Refusal, range } from "./model.js";
import { cardinal } from "./spoken.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{items: import("./model.js").Item[], noun: string, variant?: string}} Contents */

/** A picture file of one of the site's own packs. */
export const SITE_PICTURE = /^assets\/pictures\/[0-9a-f]+\.(png|jpg|svg)$/;

/** @param {number} from @param {number} to */
function run(from, to) {
  if (from > to) throw new Refusal("The first number is greater than the last. Swap them.");
  return range(from, to + 1);
}

/** @param {number[]} values */
const plain = (values) => values.map((value) => ({ text: `${value}`, call: `${value}` }));

/** @type {Record<string, (a: number, b: number) => [number, string]>} */
const FACTS = {
  add: (a, b) => [a + b, `${a} + ${b}`],
  subtract: (a, b) => [a, `${a + b} − ${b}`],
  multiply: (a, b) => [a * b, `${a} × ${b}`],
  divide: (a, b) => [a, `${a * b} ÷ ${b}`],
};

/** @param {number} hour @param {number} minute */
function said(hour, minute) {
  if (minute === 0) return `${cardinal(hour)} o'clock`;
  const gap = Math.min(minute, 60 - minute);
  let amount = { 15: "quarter", 30: "half" }[gap] ?? cardinal(gap);
  if (gap % 5) amount += gap === 1 ? " minute" : " minutes";
  return minute <= 30
    ? `${amount} past ${cardinal(hour)}`
    : `${amount} to ${cardinal((hour % 12) + 1)}`;
}

/** @type {Record<string, (draft: Draft) => Contents>} */
export const KINDS = {
  words: ({ words }) => ({
    noun: "words",
    items: words.map(({ text, clue, sentence, picture }) => ({
      text,
      call: clue || text,
      ...(sentence && { sentence }),
      ...(picture && { [SITE_PICTURE.test(picture) ? "image" : "emoji"]: picture }),
    })),
  }),
  numbers: ({ options: { from = 1, to = 75 } }) => ({
    noun: "numbers",
    items: plain(run(from, to)),
  }),
  fractions: ({ options }) => fractions(options),
  arithmetic({ options: { operation = "multiply", from = 1, to = 10 } }) {
    if (from < 0 || to > 100)
      throw new Refusal("Facts use numbers from 0 to 100. Change the range.");
    /** @type {Map<number, string[]>[]} */
    const [easy, worthwhile] = [new Map(), new Map()];
    for (const a of run(from, to)) {
      for (const b of run(from, to).filter((b) => b || operation !== "divide")) {
        const [answer, call] = FACTS[operation](a, b);
        const facts = Math.min(a, b) > 1 ? worthwhile : easy;
        facts.set(answer, [...(facts.get(answer) ?? []), call]);
      }
    }
    const items = [...new Map([...easy, ...worthwhile])]
      .sort(([a], [b]) => a - b)
      .map(([answer, calls]) => ({
        text: `${answer}`,
        call: calls[(answer * 7 + Math.floor(answer / 7)) % calls.length],
      }));
    return { items, variant: operation, noun: "answers" };
  },
  clocks: ({ options: { step = 15 } }) => ({
    noun: "times",
    items: range(1, 13).flatMap((hour) =>
      range(0, 60, step).map((minute) => ({
        text: `${hour}:${`${minute}`.padStart(2, "0")}`,
        call: said(hour, minute),
        figure: "clock",
      })),
    ),
  }),
  tickets: () => ({ noun: "numbers", items: plain(run(1, 90)) }),
};
