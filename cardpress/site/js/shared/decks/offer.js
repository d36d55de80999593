// The tiles of templates/decks.html: each shows a deck of one pack, and downloads it.

import { hasTwoSides, questionAndAnswer } from "../../../../game/js/deck-items.js";
import RULES from "../../../../game/js/deck-rules.js";
import { dealDeck } from "../../../../game/js/decks.js";
import { t } from "../../../../messages/js/messages.js";
import { Refusal } from "../../../../basics/js/refusal.js";
import { withoutSoftHyphens } from "../../../../packs/js/model.js";
import { setsToPrint } from "../../../../printing/js/decks/sets.js";
import { deckMisfits, deckPrintables } from "../../../../printing/js/decks/deck.js";
import { ROOT, element, find, findAll } from "../../../../basics/js/dom.js";
import { deckPicture } from "./picture.js";
import { faultRefusal } from "../fit-problem.js";
import { tell } from "../forms.js";
import { LAYOUTS } from "../library.js";
import { preferredPaper } from "../paper-choice.js";
import { PdfButton } from "../pdf-button.js";

/** @import { LoadedTheme } from "../../../../printing/js/card/loaded-theme.js" */
/** @import { DeckChoices } from "../../maker/state/versions.js" */

/**
 * @typedef {object} DeckKeeper How the maker keeps the decks that are downloaded.
 * @property {() => Record<string, Partial<DeckChoices>>} earlierChoices Those of this pack's downloads, by deck.
 * @property {(deck: DeckChoices & {as: string, code: string}) => Promise<Blob>} onDownload Gives the
 *   zip for the PDF to carry.
 */

/** The cards' styles, which only a page that draws them needs. */
const styles = () =>
  new Promise((onload, onerror) => {
    const href = new URL("assets/printing/css/decks.css", ROOT).href;
    document.head.append(
      Object.assign(element("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });

class Tile {
  /**
   * @param {HTMLElement} node
   * @param {HTMLFormElement} form It has the choice of paper and ink.
   * @param {DeckKeeper} [keeper]
   */
  constructor(node, form, keeper) {
    this.keeper = keeper;
    this.node = node;
    this.form = form;
    this.name = node.dataset.deck ?? "";
    /** @type {LoadedTheme | null} */
    this.loaded = null;
    /** The controls that the visitor has set. The others follow the pack. */
    this.chosen = new Set();
    /** The class size, or 0. */
    this.players = 0;
    /** What an earlier download was made with. @type {Record<string, string | undefined>} */
    this.earlier = {};
    this.button = find(node, "button");
    this.download = new PdfButton(this.button, () => this.pdfOrder());
    node.addEventListener("input", ({ target }) => {
      this.chosen.add(/** @type {HTMLInputElement} */ (target).name);
      this.show(this.loaded);
    });
  }

  /** @param {string} name @returns {HTMLInputElement | null} */
  control(name) {
    return this.node.querySelector(`[name=${name}]`);
  }

  /** Empty unless the visitor has set it, now or for an earlier download. @param {string} name */
  choice(name) {
    return this.chosen.has(name) ? (this.control(name)?.value ?? "") : (this.earlier[name] ?? "");
  }

  /**
   * The choices of a pack that was just opened win over those that were made for another.
   * @param {Partial<DeckChoices>} choices
   */
  takeEarlier({ cards, ask } = {}) {
    if (ask !== undefined && ask !== this.earlier.ask && ask !== this.choice("ask"))
      this.chosen.delete("ask");
    this.earlier = { cards, ask };
  }

  /** The number of cards to ask for. Null leaves it to the pack. */
  cards() {
    const forClass = RULES.decks[this.name].cardForEachPlayer && this.players;
    return Number(this.earlier.cards ?? forClass) || null;
  }

  /** @param {LoadedTheme} loaded */
  order({ pack, seed }) {
    const rules = RULES.decks[this.name];
    const printing = new FormData(this.form);
    const oneSided = this.name === "flashcards" && !hasTwoSides(pack);
    return {
      deck: dealDeck(pack, this.name, seed, this.cards(), this.choice("ask")),
      page: LAYOUTS.papers[`${printing.get("paper") ?? preferredPaper()}`],
      ink: `${printing.get("ink") ?? "color"}`,
      perPage: Number(this.control("size")?.value),
      sides: this.choice("sides") || (oneSided ? "front" : rules.usualSides),
      // Bingo for a whole hall is no reason for hundreds of sets.
      players: this.players > RULES.mostPlayers ? 0 : this.players,
      withRules: true,
    };
  }

  /** @param {LoadedTheme | null} loaded Null while there is no pack to make it from. */
  show(loaded) {
    this.loaded = loaded;
    this.download.clear();
    const parts = [".deck-picture", ".deck-problem", ".deck-groups", "small"];
    const [picture, problem, groups, size] = parts.map((part) => find(this.node, part));
    this.button.toggleAttribute("disabled", true);
    size.textContent = "";
    tell(problem, "");
    tell(groups, "");
    if (!loaded) return picture.replaceChildren();
    try {
      const order = this.order(loaded);
      this.followPack(loaded, order);
      picture.style.setProperty("--soft", loaded.theme.colors.soft);
      picture.replaceChildren(deckPicture(loaded, order));
      const sets = setsToPrint(order.deck, order.players);
      const [cards, loops] = [sets.flat().length, order.deck.cards.at(-1).loop];
      if (loops) tell(groups, t("deck-offer-loops", { loops }));
      if (sets.length > 1) tell(groups, t("deck-offer-sets", { sets: sets.length }));
      size.textContent = t("deck-offer-count", { cards, sheets: Math.ceil(cards / order.perPage) });
      this.button.toggleAttribute("disabled", false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      picture.replaceChildren();
      tell(problem, error.message);
    }
  }

  /** @param {LoadedTheme} loaded @param {ReturnType<Tile["order"]>} order */
  followPack({ pack }, { deck, sides }) {
    const [sidesControl, ask] = ["sides", "ask"].map((name) => this.control(name));
    if (sidesControl) sidesControl.value = sides;
    const { usualAsk } = RULES.decks[this.name];
    const questions = (/** @type {string} */ asked) =>
      `${pack.items.map((_, index) => questionAndAnswer(pack, index, asked, usualAsk)[0])}`;
    const matters = this.name !== "match" && questions("picture") !== questions("clue");
    ask?.parentElement?.toggleAttribute("hidden", !matters);
    if (ask) ask.value = deck.ask || (questions("") === questions("clue") ? "clue" : "picture");
  }

  async pdfOrder() {
    const { loaded } = this;
    if (!loaded) return null;
    const fault = faultRefusal(loaded);
    if (fault) throw fault;
    const order = this.order(loaded);
    const { misfits, roomier } = deckMisfits(loaded, order);
    if (misfits.length) {
      const facts = { text: withoutSoftHyphens(misfits[0].text), perPage: roomier };
      throw new Refusal(roomier ? "deck-too-small-here" : "deck-too-small", facts);
    }
    const { leftOut } = order.deck;
    const notes = [
      ...(order.sides === "duplex" ? [t("deck-offer-flip")] : []),
      ...(leftOut.length ? [t("deck-offer-left-out", { count: leftOut.length })] : []),
    ];
    const name = `${loaded.pack.id}-${this.name}`;
    const printables = deckPrintables(loaded, order);
    const { code } = order.deck;
    const cards = `${this.cards() ?? ""}`;
    const carried = await this.keeper?.onDownload({
      as: this.name,
      code,
      cards,
      ask: this.choice("ask"),
    });
    return { name, printables, carried, note: [notes.join(" ")] };
  }
}

/**
 * Returns a function to call with the pack, in its theme, and the class size, whenever one changes.
 * @param {HTMLElement} section
 * @param {HTMLFormElement} form
 * @param {DeckKeeper} [keeper]
 */
export async function offerDecks(section, form, keeper) {
  await styles();
  const tiles = findAll(section, "[data-deck]").map((node) => new Tile(node, form, keeper));
  return (/** @type {LoadedTheme | null} */ loaded, /** @type {number} */ players) => {
    const earlier = keeper?.earlierChoices() ?? {};
    for (const tile of tiles) {
      tile.players = players;
      tile.takeEarlier(earlier[tile.name]);
      tile.show(loaded);
    }
  };
}
