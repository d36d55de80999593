// The controls that say which cards are meant: "seed" and "code", and where a form has them,
// "round" and "everyoneWins".

import { roundsOf } from "../../../game/js/rounds.js";
import { t } from "../../../messages/js/messages.js";
import { forEveryoneWins } from "../../../packs/js/draft/auto-pattern.js";
import { canEveryoneWin, findCardSet, roundOf } from "./card-sets.js";
import { editionsWithCode, openEdition } from "./editions.js";
import { SITE } from "./opening.js";

/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { CardSet } from "./card-sets.js" */
/** @import { Form } from "./forms.js" */

/**
 * Such as "Round 2 of 10: Warm-up". Empty for a pack without rounds.
 * @param {Pack} pack
 * @param {{round: number}} set
 */
export function roundName(pack, set) {
  if (!pack.rounds.length) return "";
  const { number, title } = roundOf(pack, set);
  const facts = { number, rounds: pack.rounds.length, title };
  return title ? t("cardset-round-titled", facts) : t("cardset-round", facts);
}

export class CardSetFields {
  /**
   * @param {Form} form
   * @param {Pack} pack
   * @param {CardSet} set
   * @param {Pack[]} others The pack's other versions.
   */
  constructor(form, pack, set, others) {
    this.others = others;
    /** More of the form, as link settings, to keep when another version is opened. */
    this.alsoTyped = () => ({});
    this.form = form;
    this.pack = pack;
    this.set = set;
    this.knownSeeds = new Set([SITE.seed, ...SITE.earlierSeeds]);
    this.hasChoices = Boolean(form.control("round"));
    if (this.hasChoices) {
      const rounds = roundsOf(pack).map(
        ({ number }) => new Option(roundName(pack, { round: number }), `${number}`),
      );
      form.control("round").replaceChildren(...rounds);
      const offered = { round: rounds.length > 1, everyoneWins: canEveryoneWin(pack) };
      for (const [name, isOffered] of Object.entries(offered)) {
        form.control(name).closest("label")?.toggleAttribute("hidden", !isOffered);
        // The code of the cards that were meant before would overrule this choice.
        form
          .control(name)
          .addEventListener("input", () => form.set({ seed: this.set.seed, code: "" }));
      }
    }
    this.show(set);
  }

  /** @param {CardSet} set One that is known to be right. */
  show(set) {
    this.form.set({ seed: set.seed, code: "" });
    this.accept(set);
  }

  /** @param {CardSet} set */
  accept(set) {
    this.set = set;
    this.knownSeeds.add(set.seed);
    if (this.hasChoices)
      this.form.set({ round: set.round, everyoneWins: Boolean(set.everyoneWins) });
    return set;
  }

  /** The version, if it is another, that has the cards with the typed code. */
  otherEdition() {
    const [seed, code] = [this.form.text("seed") || this.set.seed, this.form.text("code")];
    // With no code, a known seed would be believed of any version.
    if (!this.others.length || (!code && this.knownSeeds.has(seed))) return null;
    const [found] = editionsWithCode([this.pack, ...this.others], seed, code, [...this.knownSeeds]);
    return found && found.pack !== this.pack ? found : null;
  }

  /** Throws as `findCardSet` does. The code of another version opens the page for that one. */
  read() {
    const other = this.otherEdition();
    if (other) {
      const typed = (/** @type {string} */ name) => this.form.control(name)?.value ?? "";
      throw openEdition(other.pack, other.set, {
        kit: typed("key"),
        card: typed("card"),
        ...this.alsoTyped(),
      });
    }
    const { form, pack } = this;
    const assumed = { ...this.set, seed: form.text("seed") || this.set.seed };
    if (this.hasChoices) {
      assumed.round = form.number("round");
      const before = assumed.round === this.set.round ? this.set.everyoneWins : null;
      const pattern = before ?? forEveryoneWins(roundOf(pack, assumed).pack).pattern;
      assumed.everyoneWins = form.ticked("everyoneWins") ? pattern : null;
    }
    return this.accept(findCardSet(pack, assumed, form.text("code"), [...this.knownSeeds]));
  }
}
