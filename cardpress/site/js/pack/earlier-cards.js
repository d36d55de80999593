// Finds the edition and the game that a printed card is from, and links to it in the maker.

import TYPES from "../../../game/js/game-types.js";
import { codeOfEdition } from "../../../game/js/edition.js";
import { picked } from "../../../game/js/pick.js";
import { t } from "../../../messages/js/messages.js";
import { Refusal, unlessRefused } from "../../../basics/js/refusal.js";
import { range } from "../../../packs/js/model.js";
import { element } from "../../../basics/js/dom.js";
import { loadGame } from "../../../printing/js/order.js";
import { typedMarks } from "../shared/card-sets.js";
import { stagesChange, withChange } from "../shared/draft-rules.js";
import { editionsWithCode, fetchVersions } from "../shared/editions.js";
import { linkFragment } from "../shared/links.js";

/** @import { Version } from "../shared/library.js" */
/** @typedef {{draft: Version["draft"], seed: string, everyoneWins: boolean, about: string}} Found */

/** A deck's code depends on its number of cards, so each number up to this is tried. */
const MOST_DECK_CARDS = 200;

/**
 * @param {Version} version
 * @param {string} seed
 * @param {string} code
 * @param {string[]} knownSeeds
 * @returns {Found | undefined}
 */
function findBingo({ pack, draft }, seed, code, knownSeeds) {
  const [found] = editionsWithCode([pack], seed, code, knownSeeds);
  if (!found) return undefined;
  const { everyoneWins } = found.set;
  return {
    draft: everyoneWins ? withChange(draft, stagesChange([everyoneWins])) : draft,
    seed: found.set.seed,
    everyoneWins: Boolean(everyoneWins),
    about: t("edition-found-bingo"),
  };
}

/**
 * @param {Version} version
 * @param {{codes: string[], seeds: string[]}} marks
 * @returns {Promise<Found | undefined>}
 */
async function findDeck({ pack, draft }, { codes, seeds }) {
  if (pack.pick) {
    let found;
    for (const seed of seeds)
      found ??= await findDeck({ pack: picked(pack, seed), draft }, { codes, seeds: [seed] });
    return found;
  }
  const names = Object.keys(TYPES.games).filter((name) => TYPES.games[name].isDeck);
  const decks = await Promise.all(names.map(async (name) => ({ name, ...(await loadGame(name)) })));
  for (const cards of [null, ...range(1, MOST_DECK_CARDS + 1)]) {
    for (const { name, ...deck } of decks) {
      for (const ask of ["", ...TYPES.asks]) {
        const edition = unlessRefused(() => deck.edition(pack, { cards, ask }));
        const seed = edition && seeds.find((one) => codes.includes(codeOfEdition(edition, one)));
        if (!seed) continue;
        const count = deck.deal(pack, seed, { cards, ask }).cards.length;
        const facts = { game: t(`deck-${name}`), count, ask };
        // In the maker, a loop has the pack's number of cards.
        const sized = TYPES.games[name].cardForEachPlayer ? { ...draft, cards: `${count}` } : draft;
        return { draft: sized, seed, everyoneWins: false, about: t("edition-found-deck", facts) };
      }
    }
  }
  return undefined;
}

/**
 * What the form's seed and code stand for, with a link that opens those cards in the maker.
 * @param {import("../shared/forms.js").Form} form
 */
export async function describeEarlier(form) {
  const { pack: id = "", maker } = form.node.dataset;
  const knownSeeds = [...form.node.querySelectorAll("option")].map(({ value }) => value);
  const [seed, code] = [form.text("seed") || knownSeeds[0], form.text("code")];
  const { codes, seeds } = typedMarks(seed, code);
  if (!codes.length) throw new Refusal("cardset-code-length");
  const versions = await fetchVersions(id);
  const marks = { codes, seeds: [...new Set([...seeds, ...knownSeeds])] };
  /** @type {Found | undefined} */
  let found;
  for (const version of versions) found ??= findBingo(version, seed, code, knownSeeds);
  for (const version of versions) found ??= await findDeck(version, marks);
  if (!found) throw new Refusal("cardset-code-unknown", { code: codes[codes.length - 1] });
  const link = element("a", "", t("edition-open"));
  link.setAttribute("href", maker + (await linkFragment(found)));
  return [found.about, " ", link];
}
