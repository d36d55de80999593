// Drafts of format 1, which links and saved forms still hold. Each must deal the same cards for good.

import { t } from "../../../messages/js/messages.js";
import DECLARED from "../declared.js";
import { checkedDraft } from "./draft.js";
import { accepts, isGroup, isYesOrNo } from "./keys.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { freeSetting, hasNoCenter } from "./settle.js";

/** @import { Draft } from "./draft.js" */

/** What format 1 meant by a missing field, whatever the kind. */
const DEFAULTS = {
  kind: "words",
  words: [],
  options: {},
  grid: "5x5",
  free: "auto",
  freeText: "FREE",
  header: null,
  pattern: { name: "line", shapes: [] },
  length: "long",
  nameLine: false,
  perPage: 2,
  theme: "classroom",
};

/** The value of each kind's key. Format 1 ignored the options of other kinds.
 * @type {Record<string, (options: any, words: any[]) => unknown>} */
const CONTENTS = {
  words: (_, words) =>
    words.map(({ text, clue, sentence, picture }) => ({
      text: typeof text === "string" ? text : null,
      clue,
      sentence,
      picture,
    })),
  numbers: ({ from, to = 75, by_column }) => ({ from, to, by_column }),
  fractions: ({ max_denominator, denominators, show, call }) => ({
    ...(denominators?.length ? { denominators } : { max_denominator }),
    show,
    call,
  }),
  arithmetic: ({ operation = "multiply", from, to }) => ({ operation, from, to }),
  clocks: ({ step }) => ({ step }),
  tickets: () => 90,
};

/** @param {any} old @returns {Draft} */
export function fromFormat1(old) {
  if (!isGroup(old)) throw new Refusal("pack-no-kind");
  const {
    kind,
    words,
    options,
    grid,
    free,
    freeText,
    header,
    pattern,
    nameLine,
    perPage,
    ...same
  } = /** @type {any} */ ({ ...DEFAULTS, ...old });
  const shapes = pattern.shapes.map((/** @type {string[]} */ rows) => rows.join(" "));
  const hasGrid = !DECLARED.kinds[kind].traits.fixedGrid;
  // Its rules for these were looser, and they have no say in the cards.
  for (const name of ["ages", "description"]) {
    if (name in same && !accepts(DECLARED.settings[name], same[name])) delete same[name];
  }
  const written = {
    ...same,
    title: same.title || t("key-title-hint"),
    ...(hasGrid && { grid, header: header ?? undefined }),
    pattern: shapes.length ? { name: pattern.name, shapes } : pattern.name,
    name_line: nameLine,
    per_page: perPage,
    [kind]: CONTENTS[kind](options, words),
  };
  // Passing through JSON drops whatever is undefined.
  const draft = checkedDraft(JSON.parse(JSON.stringify(written)));
  if (!hasGrid) return draft;
  const text = isYesOrNo(freeText) ? `${freeText}!` : freeText;
  const withFree = checkedDraft({ ...draft, ...freeSetting(draft, free, text) });
  // It left the free square out where the grid had no center.
  return hasNoCenter(withFree) ? { ...draft, free: false } : withFree;
}
