// What the maker's pack deals. After a download, a corrected spelling gets a `was`, and so keeps the cards.

import { unlessRefused } from "../../../../basics/js/refusal.js";
import { fingerprint } from "../../../../game/js/batch.js";
import { batchCode } from "../../../../game/js/chance.js";
import { keyOf } from "../../../../packs/js/model.js";
import { TooFew } from "../../../../packs/js/draft/grid.js";
import { settle } from "../../../../packs/js/draft/settle.js";
import { withChange } from "../../shared/draft-rules.js";
import { checkedSeed } from "../../shared/links.js";
import { draftOf } from "./drafts.js";
import { corrections } from "./spelling.js";

/** @import { Draft } from "../../../../packs/js/draft/draft.js" */
/** @import { Pack } from "../../../../packs/js/model.js" */
/** @import { Entry } from "./entries.js" */
/** @import { State } from "./state.js" */
/** @import { Downloaded } from "./versions.js" */

/** @typedef {ReturnType<typeof draftStateOf>} DraftState */
/** @typedef {ReturnType<typeof dealtBy>} Dealt */

/**
 * @param {Pack} pack
 * @param {string} seed
 * @param {boolean} everyoneWins
 */
export const codeOf = (pack, seed, everyoneWins) =>
  batchCode(fingerprint(pack, seed, everyoneWins));

/**
 * While a list is too short for its grid, `pack` has blanks for the rest, and `items` has not.
 * @param {Draft} draft
 */
function settledSoFar(draft) {
  try {
    const { pack, count } = settle(draft);
    return { draft, pack, items: pack.items, count, short: null };
  } catch (error) {
    if (!(error instanceof TooFew) || !error.padded.traits.typed) throw error;
    const items = error.padded.items.slice(0, Number(error.facts.count));
    return { draft, pack: error.padded, items, count: error.message, short: error };
  }
}

/**
 * The list with each `was` that keeps the downloaded cards. Any other list has none, since one that
 * was left over could give it an earlier list's code.
 * @param {ReturnType<typeof settledSoFar>} typed
 * @param {Downloaded} downloaded
 */
function withCorrectedWords(typed, downloaded) {
  const { draft, pack } = typed;
  const written = /** @type {Entry[]} */ (draft[pack.kind]);
  const entries = written.map((entry) => withChange(entry, { was: "" }));
  const bare = settledSoFar({ ...draft, [pack.kind]: entries });
  const found = corrections(downloaded, bare.items);
  if (!found) return { ...bare, sameList: false };
  const repeated = new Set(bare.pack.repeatedAnswers.map(({ place }) => place));
  const places = [...entries.keys()].filter((place) => !repeated.has(place));
  // A word that is there twice is used once, so the items' places are not the entries'.
  if (places.length !== bare.items.length) {
    const sameList = typed.items.every((item, at) => keyOf(item) === downloaded.keys[at]);
    return { ...(sameList ? typed : bare), sameList };
  }
  const was = new Map([...found].map(([at, text]) => [places[at], text]));
  const corrected = entries.map((entry, at) => withChange(entry, { was: was.get(at) ?? "" }));
  return { ...settledSoFar({ ...draft, [pack.kind]: corrected }), sameList: true };
}

/**
 * What a pack file needs, finished or not. Throws a Refusal where a value cannot be used.
 * @param {State} state
 */
export const draftStateOf = (state) => ({
  draft: draftOf(state),
  seed: checkedSeed(state.seed, state.site.seed),
  everyoneWins: state.everyoneWins,
});

/**
 * The draft and the pack that the state deals, and whether they have the list and the cards that
 * were downloaded. Throws a Refusal where there are none.
 * @param {State} state
 */
export function dealtBy(state, { draft, seed, everyoneWins } = draftStateOf(state)) {
  const { downloaded } = state;
  const hasItsCode = (/** @type {{pack: Pack}} */ { pack }) =>
    codeOf(pack, downloaded?.seed ?? seed, everyoneWins) === downloaded?.code;
  const typed = settledSoFar(draft);
  let dealt = { ...typed, sameList: !typed.pack.traits.typed && hasItsCode(typed) };
  if (downloaded?.keys.length && typed.pack.traits.typed) {
    dealt = withCorrectedWords(typed, downloaded);
  } else if (downloaded && typed.pack.byColumn && !dealt.sameList) {
    const { header } = downloaded;
    const corrected = settledSoFar({ ...typed.draft, header_was: header.length ? header : false });
    if (hasItsCode(corrected)) dealt = { ...corrected, sameList: true };
  }
  // A list that was too short for bingo has no code, and its decks depend on no grid.
  const sameDeal = downloaded?.code ? hasItsCode(dealt) : dealt.sameList;
  return { ...dealt, seed, everyoneWins, sameCards: sameDeal && seed === downloaded?.seed };
}

/** @param {State} state */
export const dealtIfAny = (state) => unlessRefused(() => dealtBy(state));
