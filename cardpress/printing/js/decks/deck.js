// A deck as printables: its cards, and the host's page. Each kind of deck is one module.

import RULES from "../../../game/js/deck-rules.js";
import { DeckDrawing, area, box, deckTitle } from "./drawing.js";
import { hostPages } from "./host.js";
import { setsToPrint } from "./sets.js";
import { DeckSheet, MARGINS } from "./sheets.js";
import { emojiCredit } from "../card/emoji.js";
import { SMALLEST } from "../card/fitting.js";
import { flashcards } from "./flashcards.js";
import { loop } from "./loop.js";
import { match } from "./match.js";
import { pairs } from "./pairs.js";

/** @import { Deck } from "../../../game/js/decks.js" */
/** @import { Catalog } from "../../../messages/js/messages.js" */
/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { TwoSides } from "./sheets.js" */

/**
 * @typedef {object} KeyRow
 * @property {string} label
 * @property {import("./faces.js").Shown[]} cells
 * @property {string} [player] The name on its card.
 * @property {{title: string, number?: number}} [begins] On the first row of a set or a loop. With a
 *   number, the title has that one's color.
 */

/**
 * @typedef {object} DeckOrder
 * @property {Deck} deck
 * @property {number[]} page
 * @property {number} perPage
 * @property {string} sides
 * @property {string} ink
 * @property {number} [players] The size of the class, for a set on each table.
 * @property {boolean} [withRules]
 */

/**
 * @typedef {object} DeckKind
 * @property {(pack: Pack) => number} ratio The width that suits its cards best, for their height.
 * @property {(drawing: DeckDrawing, sides: string) => TwoSides[]} cards
 * @property {(drawing: DeckDrawing, set: number) => TwoSides} [setMark] What lies on each card of a
 *   set, where there are several.
 * @property {(loaded: LoadedTheme, deck: Deck) => string[]} rules The steps of a game.
 * @property {(loaded: LoadedTheme, order: DeckOrder) => {heading: string, rows: KeyRow[]}} key
 */

/** @type {Record<string, DeckKind>} */
const KINDS = { flashcards, pairs, loop, match };

/**
 * The cards as a printable, with each card's two sides and what cannot be set at 7 pt.
 * @param {LoadedTheme} loaded
 * @param {DeckOrder} order
 */
export function deckCards(loaded, { deck, page, perPage, sides, ink, players = 0 }) {
  const { pack, cardWords } = loaded;
  const kind = KINDS[deck.name];
  const sheet = new DeckSheet(page, perPage, sides, kind.ratio(pack));
  const drawing = new DeckDrawing(loaded, deck, sheet.card, ink);
  const dealt = kind.cards(drawing, sides);
  const sets = setsToPrint(deck, players);
  const cards = sets.flatMap((indexes, at) => {
    const mark = (sets.length > 1 && kind.setMark?.(drawing, at + 1)) || { front: [], back: [] };
    return indexes.map((index) => ({
      front: [...dealt[index].front, ...mark.front],
      back: [...dealt[index].back, ...mark.back],
    }));
  });

  const name = cardWords.text(`deck-${deck.name}`);
  const title = cardWords.text("deck-title", { title: deckTitle(pack.title), name });
  const credit = emojiCredit(pack, ink);
  const art = credit ? [cardWords.text("card-art-credit", { credit })] : [];
  const line = area(0, 0, page[0] - 2 * MARGINS.side, 13);
  const small = [name, deck.seed, deck.code, ...art].join(" · ");
  const stamp = drawing.piece(
    `stamp ${page}`,
    () => [drawing.words("deck-code", small, line, "plain", SMALLEST)],
    [line.width, line.height],
  );
  const fold = drawing.piece("fold", () => [box("deck-fold", area(0, 0, 1, sheet.card[1]))], [
    1,
    sheet.card[1],
  ]);
  const { pieces, misfits } = drawing;
  // Backs that carry answers are white, and must not have a neighbor's pattern run under them.
  const patterned = cards.every(({ back }) => back[0].what === drawing.back().what);
  const keys = {
    stamp: `${stamp.what}`,
    fold: `${fold.what}`,
    bleed: patterned ? `${drawing.bleed().what}` : "",
  };
  const pages = sheet.pages(cards, keys);
  return { title, language: pack.language, ink, pieces, pages, cards, size: sheet.card, misfits };
}

/**
 * What cannot be set at 7 pt, and the most cards to a page with which it can. It also counts the
 * cards and sets, for the command line's last message.
 * @param {LoadedTheme} loaded
 * @param {DeckOrder} order
 */
export function deckMisfits(loaded, order) {
  const { misfits, cards } = deckCards(loaded, order);
  const fewer = RULES.decks[order.deck.name].perPage.filter((count) => count < order.perPage);
  const fits = (/** @type {number} */ perPage) =>
    !deckCards(loaded, { ...order, perPage }).misfits.length;
  const roomier = (misfits.length && fewer.reverse().find(fits)) || 0;
  const sets = setsToPrint(order.deck, order.players ?? 0).length;
  return { misfits, roomier, cards: cards.length, sets };
}

/**
 * The cards, and then any rules, which so never come between a front and its back.
 * @param {LoadedTheme} loaded
 * @param {DeckOrder} order
 */
export function deckPrintables(loaded, order) {
  const { deck } = order;
  const { rules, key } = KINDS[deck.name];
  const host = () => hostPages(loaded, order, rules(loaded, deck), key(loaded, order));
  return [deckCards(loaded, order), ...(order.withRules ? [host()] : [])];
}
