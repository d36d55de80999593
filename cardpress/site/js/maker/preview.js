// From the form to the card in the preview, with all that there is to say before printing.

import { deal } from "../../../game/js/batch.js";
import { dealerFor } from "../../../game/js/dealers.js";
import { pools } from "../../../game/js/ledger.js";
import { hasPrizeRules } from "../../../game/js/prizes.js";
import { t } from "../../../messages/js/messages.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { PackRefusal, squareCount } from "../../../packs/js/model.js";
import { pictureName } from "../../../packs/js/picture-files.js";
import { TooFew } from "../../../packs/js/draft/settle.js";
import { CardLayout } from "../../../printing/js/card/card.js";
import { element, find } from "../../../basics/js/dom.js";
import { withDevicePictures } from "../shared/device-pictures.js";
import { fitRefusal } from "../shared/fit-problem.js";
import { byId, tell } from "../shared/forms.js";
import { layoutFor, loadTheme } from "../shared/library.js";
import { checkedSeed } from "../shared/links.js";
import { dealtBy } from "./corrections.js";
import { fixButton } from "./fixes.js";
import { TRIAL_CARDS, checkPatterns, tryGames } from "./games.js";
import { handout } from "./handout.js";
import { Reading } from "./reading.js";
import { adviceOnCards } from "./saving/versions.js";
import { SITE } from "../shared/opening.js";
import { roundSample } from "./round-sample.js";
import { scaled } from "../shared/screen-card.js";

/** @import { Draft } from "../../../packs/js/draft/draft.js" */
/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { OpenPack } from "./saving/open-pack.js" */

/** @typedef {{draft: Draft, seed: string, party: boolean}} Written What a pack file needs, finished or not. */
/** @typedef {Written & {pack: Pack}} Made A pack that can be dealt. Its pictures go by their names. */
/** @typedef {Made & {cardLayout: CardLayout, only: number[] | null}} Ready A pack that can be printed. */
/** @typedef {{written: Written | null, made: Made | null, ready: Ready | null, loaded?: CardLayout["loaded"]}} Shown `loaded` is the list in its theme, even if it is too short for bingo. */

/** @param {Pack} pack */
function variety(pack) {
  const sets = dealerFor(pack).count?.(pack)[1];
  if (!sets) return t("making-tickets-differ");
  const shared = pools(pack).reduce(
    (sum, pool) => sum + pool.squares.length ** 2 / pool.items.length,
    0,
  );
  if (sets === 1n) return t("making-same-items");
  const many =
    sets > 10n ** 12n ? t("making-countless-sets") : t("making-sets", { count: Number(sets) });
  return `${many} ${t("making-overlap", { shared: Math.round(shared), total: squareCount(pack) })}`;
}

/** The first cards, or the refusal that the whole batch would meet. @param {Made} made */
function trialBatch({ pack, seed, party }) {
  if (party && pack.rounds.length) throw new PackRefusal("rounds", "rules-everyone-wins-rounds");
  if (party && pack.caller && !pack.games) {
    throw new PackRefusal("games", "making-everyone-wins-no-games");
  }
  const layouts = Number(dealerFor(pack).count?.(pack)[0] ?? Infinity);
  const cards = pack.cards > layouts ? pack.cards : Math.min(pack.cards, TRIAL_CARDS);
  return deal({ ...pack, cards }, seed, party);
}

/**
 * @param {Pack} pack
 * @param {number} cards How many are printed.
 * @param {string} code
 * @param {number} round The index of the round with that code.
 */
function batchFacts(pack, cards, code, round) {
  const [pages, rounds] = [Math.ceil(cards / pack.perPage), pack.rounds.length];
  return rounds
    ? t("rules-evening-facts", { cards, rounds, pages: pages * rounds, number: round + 1, code })
    : `${t("making-batch", { cards, pages, code })} ${variety(pack)}`;
}

export class Preview {
  /** @param {OpenPack} current @param {import("./rounds.js").RoundsEditor} rounds */
  constructor(current, rounds) {
    this.current = current;
    this.form = current.form;
    this.rounds = rounds;
    this.reading = new Reading(this.form);
    this.turn = 0;
  }

  /** Null if a later call has taken over. @returns {Promise<Shown | null>} */
  async show() {
    const turn = ++this.turn;
    /** @type {Shown} */
    const shown = { written: null, made: null, ready: null };
    /** @type {(Node | string)[][]} */
    const advice = [];
    let problem;
    this.reading.show();
    try {
      problem = await this.draw(shown, advice, () => turn === this.turn);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn !== this.turn) return null;
      problem = error;
      this.showCount(error instanceof TooFew ? error.message : "", false);
      byId("variety").textContent = "";
      byId("preview").classList.add("stale");
      byId("round-preview").replaceChildren();
    }
    if (turn !== this.turn) return null;
    this.showProblem(problem);
    const lines = advice.filter((parts) => parts.some(Boolean));
    byId("advice").replaceChildren(...lines.map((parts) => element("p", "notice", ...parts)));
    return shown;
  }

  /**
   * Fills `shown` and `advice` as far as it gets. A refusal is returned if there is still a card to
   * show, and thrown if not.
   * @param {Shown} shown
   * @param {(Node | string)[][]} advice
   * @param {() => boolean} isLatest
   */
  async draw(shown, advice, isLatest) {
    const { form } = this;
    const [seed, party] = [checkedSeed(form.text("seed"), SITE.seed), form.ticked("party")];
    shown.written = { draft: form.read(), seed, party };
    const dealt = dealtBy(form);
    const { count, short } = dealt;
    const made = { draft: dealt.draft, pack: dealt.pack, seed, party };
    shown.written = made;
    this.rounds.show(made.pack);
    checkPatterns(made.pack);
    advice.push(adviceOnCards(this.current, dealt));
    const { pack, only, notes } = handout(form, made.pack);
    advice.push([notes.join(" ")]);
    const batch = short ? deal({ ...pack, cards: 1 }, seed) : trialBatch({ ...made, pack });
    if (party && hasPrizeRules(pack)) advice.push([t("rules-everyone-wins")]);
    if (!short && !party && form.ticked("kit") && !only && !pack.blank)
      advice.push(...tryGames(pack, seed).map((warning) => [warning]));

    const pictured = await withDevicePictures(pack, form.extras.folder);
    const ink = form.text("ink");
    const loaded = await loadTheme(pictured.pack, seed, ink);
    if (!isLatest()) return null;
    const layout = layoutFor(pack, form.text("paper"), pack.perPage);
    const cardLayout = new CardLayout(loaded, layout, ink);
    const { chosen } = this.rounds;
    const round = pack.rounds[chosen] && !short ? await roundSample(cardLayout, chosen) : null;
    if (!isLatest()) return null;
    const sample = round?.draw() ?? cardLayout.sample(batch.cards, short ? "" : batch.code, party);
    this.showCard(cardLayout, sample);
    byId("round-preview").replaceChildren(...(round ? [scaled(round.draw())] : []));
    this.showCount(short && !short.facts.count ? t("making-how-many") : count, !short);
    const cards = only?.length ?? pack.cards;
    const code = round?.code ?? batch.code;
    byId("variety").textContent = short ? "" : batchFacts(pack, cards, code, chosen);
    form.showAutomatic(pack);
    form.control("freeText").setAttribute("placeholder", loaded.cardWords.text("card-free"));

    const [name] = pictured.missing;
    const missing =
      name &&
      new Refusal("pictures-missing", { name: pictureName(name), count: pictured.missing.length });
    if (missing && pictured.hasGaps) return missing;
    if (missing) advice.push([missing.message]);
    const items = pictured.pack.items.filter((item) => item.call);
    if (items.length)
      shown.loaded = short ? await loadTheme({ ...pictured.pack, items }, seed, ink) : loaded;
    // An empty list is where everyone starts, and no fault.
    if (short) return short.facts.count ? short : null;
    shown.made = made;
    const misfit = fitRefusal(cardLayout);
    if (!misfit) shown.ready = { ...made, cardLayout, only };
    return misfit;
  }

  /** @param {CardLayout} cardLayout @param {HTMLElement} sample */
  showCard(cardLayout, sample) {
    const preview = byId("preview");
    preview.replaceChildren(scaled(sample));
    preview.style.setProperty("--soft", cardLayout.loaded.theme.colors.soft);
    preview.classList.remove("stale");
    const { width, height } = cardLayout.squares[0];
    this.form.node.style.setProperty("--square", `${width / height}`);
  }

  /** @param {string} count @param {boolean} enough */
  showCount(count, enough) {
    tell(byId("count"), count);
    byId("count").classList.toggle("enough", enough);
  }

  /** @param {Refusal | null} problem */
  showProblem(problem) {
    const notice = byId("problem");
    const message = problem?.message ?? "";
    notice.hidden = !problem;
    if (notice.firstChild?.textContent === message) return;
    if (notice.contains(document.activeElement)) find(document, ".maker-go").focus();
    notice.replaceChildren(
      ...(problem
        ? [element("span", "", message), fixButton(this.form, problem, this.rounds)]
        : []),
    );
  }
}
