// The tiles of templates/decks.html: each shows another game of one pack, and downloads it.

import { ROOT, element, find, findAll, wasChosen } from "../../../../basics/js/dom.js";
import { Refusal } from "../../../../basics/js/refusal.js";
import { questionAndAnswer } from "../../../../game/js/deck-items.js";
import { packFor } from "../../../../game/js/decks.js";
import TYPES from "../../../../game/js/game-types.js";
import { t } from "../../../../messages/js/messages.js";
import { loadGame, printOrder } from "../../../../printing/js/order.js";
import { rulingFor } from "../../../../printing/js/worksheets/ruling.js";
import { tell } from "../forms.js";
import { PdfButton } from "../pdf-button.js";
import { scaled } from "../screen-card.js";
import { Included } from "./included.js";

/** @import { Pack } from "../../../../packs/js/model.js" */
/** @import { LoadedTheme } from "../../../../printing/js/card/loaded-theme.js" */
/** @typedef {() => {paper: string, ink: string}} PaperAndInk What the page has chosen. */

/**
 * @typedef {object} DeckChoices
 * @property {string} cards Empty unless it was chosen.
 * @property {string} ask Likewise.
 * @property {number} [players] The pack's number of cards at the time.
 */

/**
 * @typedef {object} DeckKeeper How the maker keeps the decks that are downloaded.
 * @property {() => Record<string, Partial<DeckChoices>>} earlierChoices Those of this pack's downloads, by deck.
 * @property {(deck: DeckChoices & {as: string, code: string}) => Promise<Blob>} onDownload Gives the
 *   zip for the PDF to carry.
 */

/** The age that stands for plain lines, in templates/decks.html. */
const OLDEST_OFFERED = 9;

/** The cards' styles, which only a page that draws them needs. */
const styles = (/** @type {string} */ name) =>
  new Promise((onload, onerror) => {
    const href = new URL(`assets/printing/css/${name}.css`, ROOT).href;
    document.head.append(
      Object.assign(element("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });

class Tile {
  /**
   * @param {HTMLElement} node
   * @param {PaperAndInk} paperAndInk
   * @param {DeckKeeper} [keeper]
   */
  constructor(node, paperAndInk, keeper) {
    this.keeper = keeper;
    this.node = node;
    this.paperAndInk = paperAndInk;
    this.name = node.dataset.deck ?? "";
    /** @type {LoadedTheme | null} */
    this.loaded = null;
    /** The controls that the visitor has set. The others follow the pack. */
    this.chosen = new Set(
      findAll(node, "select").flatMap((one) => (wasChosen(one) ? one.getAttribute("name") : [])),
    );
    /** The class size, or 0. */
    this.players = 0;
    /** What an earlier download was made with. @type {Record<string, string | undefined>} */
    this.earlier = {};
    /** Counts the calls of `show`, so that only the latest draws. */
    this.turn = 0;
    const included = node.querySelector(".deck-include");
    this.included = included && new Included(included);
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
    const forClass = TYPES.games[this.name].cardForEachPlayer && this.players;
    return Number(this.earlier.cards ?? forClass) || null;
  }

  get perPage() {
    return Number(this.control("size")?.value ?? TYPES.games[this.name].usualPerPage);
  }

  /** @param {LoadedTheme} loaded */
  order(loaded) {
    return printOrder(loaded, {
      ...this.paperAndInk(),
      game: this.name,
      perPage: this.perPage,
      cards: this.cards(),
      // Cards for a whole hall are no reason for hundreds of sets.
      players: this.players > TYPES.mostPlayers ? 0 : this.players,
      ask: this.choice("ask"),
      sides: this.choice("sides"),
      age: Number(this.choice("age")),
      include: this.included?.changed,
    });
  }

  /** @param {LoadedTheme | null} loaded Null while there is no pack to make it from. */
  async show(loaded) {
    const turn = ++this.turn;
    this.loaded = loaded;
    this.download.clear();
    const answer = await (loaded && this.order(loaded))?.catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    if (turn !== this.turn) return;
    const parts = [".deck-picture", ".deck-problem", ".deck-groups", "small"];
    const [picture, problem, groupsNote, size] = parts.map((part) => find(this.node, part));
    this.button.toggleAttribute("disabled", !answer || answer instanceof Refusal);
    tell(problem, answer instanceof Refusal ? answer.message : "");
    tell(groupsNote, "");
    // A visitor cannot mend a pack's list, so its page does not offer what that list cannot make.
    this.node.hidden =
      "optional" in this.node.dataset && answer instanceof Refusal && !this.chosen.size;
    for (const part of [picture, size]) part.replaceChildren();
    if (!loaded || !answer || answer instanceof Refusal) return;

    const { cards, groups, sides = "", pagesToCopy: pages, games } = answer.contents;
    this.followPack(packFor(this.name, loaded.pack), sides);
    picture.style.setProperty("--soft", loaded.theme.colors.soft);
    picture.append(scaled(answer.sample()));
    if (groups) tell(groupsNote, t(`deck-offer-${groups.name}`, { [groups.name]: groups.count }));
    if (games) {
      this.included?.show(games);
      tell(groupsNote, games.map((name) => t(`deck-${name}`)).join(" · "));
      size.textContent = t("deck-offer-for-class", { players: this.cards() ?? loaded.pack.cards });
    } else if (pages) size.textContent = t("deck-offer-pages", { pages });
    else
      size.textContent = t("deck-offer-count", { cards, sheets: Math.ceil(cards / this.perPage) });
  }

  /**
   * Shows in the controls what the deck does with this pack. `ask` is hidden if it changes nothing.
   * @param {Pack} pack
   * @param {string} sides
   */
  followPack(pack, sides) {
    const [sidesControl, ask, age] = ["sides", "ask", "age"].map((name) => this.control(name));
    if (age && !this.chosen.has("age"))
      age.value = `${Math.min(rulingFor(pack).oldest, OLDEST_OFFERED)}`;
    if (sidesControl) sidesControl.value = sides;
    if (!ask) return;
    const { usualAsk } = TYPES.games[this.name];
    const questions = (/** @type {string} */ asked) =>
      `${pack.items.map((_, index) => questionAndAnswer(pack, index, asked, usualAsk)[0])}`;
    ask.parentElement?.toggleAttribute("hidden", questions("picture") === questions("clue"));
    ask.value = this.choice("ask") || (questions("") === questions("clue") ? "clue" : "picture");
  }

  async pdfOrder() {
    const { loaded } = this;
    if (!loaded) return null;
    const printing = await this.order(loaded);
    const refusal = printing.refusal();
    if (refusal) throw refusal;
    const { sides, leftOut = [], notes: own = [] } = printing.contents;
    const notes = [
      ...("optional" in this.node.dataset && this.included ? [] : own),
      ...(sides === "duplex" ? [t("deck-offer-flip")] : []),
      ...(leftOut.length ? [t("deck-offer-left-out", { count: leftOut.length })] : []),
    ];
    const name = `${loaded.pack.id}-${this.name}`;
    const printables = Object.values(printing.parts());
    const carried = await this.keeper?.onDownload({
      as: this.name,
      code: printing.code,
      cards: `${this.cards() ?? ""}`,
      ask: this.choice("ask"),
    });
    return { name, printables, carried, note: [notes.join(" ")] };
  }
}

/**
 * Returns a function to call with the pack, in its theme, and the class size, whenever one changes.
 * @param {HTMLElement} section
 * @param {PaperAndInk} paperAndInk
 * @param {DeckKeeper} [keeper]
 */
export async function offerDecks(section, paperAndInk, keeper) {
  const tiles = findAll(section, "[data-deck]").map((node) => new Tile(node, paperAndInk, keeper));
  await Promise.all([
    styles("decks"),
    styles("worksheets"),
    ...tiles.map(({ name }) => loadGame(name)),
  ]);
  return (/** @type {LoadedTheme | null} */ loaded, /** @type {number} */ players) => {
    const earlier = keeper?.earlierChoices() ?? {};
    for (const tile of tiles) {
      tile.players = players;
      tile.takeEarlier(earlier[tile.name]);
      tile.show(loaded);
    }
  };
}
