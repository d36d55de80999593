// The host kit: the guide, the master board, each game's lists, and calling cards.

import { MOST_PLANNED } from "../../../game/js/planning.js";
import { isPlanned } from "../../../game/js/winners.js";
import { answerOf, range } from "../../../packs/js/model.js";
import { directed, isRightToLeft } from "../card/direction.js";
import { copy, element, fill, find, measureUnseen, sized } from "../../../basics/js/dom.js";
import { emojiCredit } from "../card/emoji.js";
import { drawFigure, hasFigure } from "../card/figures.js";
import { Flow, row } from "./flow.js";
import { firstWin, guide, prizeCount } from "./guide.js";
import { cardLabel, wordedPart } from "./parts.js";
import { hasRecord, recordBoxes } from "./record.js";
import { WinTable, prizeLists } from "./wins.js";
import { Pieces } from "../printable.js";
import { sheetSize } from "../sheets/paper.js";
import { drawPhoto, fillingPhotos } from "../card/photos.js";
import { liftPictures } from "./shared-pictures.js";
import { shown } from "../card/styled-text.js";

/** @import { Item, Pack } from "../../../packs/js/model.js" */
/** @import { Block, Run } from "./flow.js" */
/** @import { LoadedTheme } from "../card/loaded-theme.js" */
/** @import { Printable } from "../printable.js" */
/** @typedef {import("../../../game/js/planning.js").Game} KitGame */

/**
 * @typedef {object} Kit
 * @property {string} seed
 * @property {string} code
 * @property {import("../../../game/js/patterns.js").Card[]} cards
 * @property {number[]} everyoneWinsCalls
 * @property {KitGame[]} games
 * @property {string} [callerLink] Opens the caller for these cards. The kit adds its code and key.
 */

/** About the most lines that one entry may wrap to, so that it always fits on a page. */
const MOST_LINES = 12;

/**
 * @param {LoadedTheme} loaded
 * @param {Kit} kit
 * @param {number[]} paper
 * @param {string} ink
 */
export function hostKit(loaded, kit, paper, ink) {
  return kitPrintable(loaded, kit, paper, ink, (pages) => {
    pages.opening(guide(loaded, kit, pages.width));
    // Everyone-wins cards are for their one list, and need nothing for a random draw.
    const everyoneWins = kit.everyoneWinsCalls.length > 0 && kit.games.length > 0;
    if (!everyoneWins) pages.masterBoard();
    pages.games(loaded.pack, kit, kit.games.length, (number, outcome) =>
      pages.heading(loaded.kitWords.text("kit-game", { number }), outcome),
    );
    if (loaded.pack.caller && !everyoneWins) pages.callingCards();
  });
}

/**
 * The pages that `write` fills. Each is one piece, under any that its tables place.
 * @param {LoadedTheme} loaded
 * @param {Kit} kit Its seed and code are on every page.
 * @param {number[]} paper
 * @param {string} ink
 * @param {(pages: KitPages) => void} write
 * @returns {Printable}
 */
export function kitPrintable(loaded, kit, paper, ink, write) {
  const { pack, kitWords } = loaded;
  const credit = emojiCredit(pack, ink);
  const wordy = pack.items.some((item) => item.sentence || item.say || item.call.length > 30);
  const size = sheetSize(paper);
  const emptyPage = (/** @type {number} */ page, /** @type {number} */ pages) => {
    const values = { seed: kit.seed, code: kit.code, pictures: credit };
    const title = element("bdi", "", pack.title);
    const node = wordedPart(kitWords, "kit-page", values, { title, page, pages, credit });
    node.classList.toggle("kit-wordy", wordy);
    return sized(inKitStyle(loaded, node, ink), size);
  };
  // Measure with the longest footer.
  const sample = emptyPage(9999, 9999);
  const { flow, pieces, origin } = measureUnseen(sample, () => {
    const written = new KitPages(loaded, find(sample, ".kit-body"), ink);
    write(written);
    return written;
  });

  const pages = flow.pages.map(({ nodes, placements }, index) => {
    const page = emptyPage(index + 1, flow.pages.length);
    find(page, ".kit-body").append(...nodes);
    const pictures = liftPictures(page, pieces);
    const what = pieces.add(page, [size.width, size.height]);
    const tables = placements.length ? [{ what: placements, ...origin }] : [];
    return { size: paper, placements: [{ what, x: 0, y: 0 }, ...tables, ...pictures], cuts: [] };
  });
  const title = kitWords.text("kit-title", { title: pack.title });
  return { title, language: kitWords.language, pieces, pages };
}

/**
 * A text, and under it the item's note if it has one.
 * @param {Item} item
 * @param {HTMLElement} text
 */
function withNote(item, text) {
  if (!item.note) return text;
  const note = directed(shown(item, "note"), "span", "kit-sentence");
  note.style.cssText += "display: block; color: var(--ink); font-family: var(--plain-font)";
  return element("span", "", text, note);
}

/** @param {LoadedTheme} loaded @param {HTMLElement} node @param {string} ink */
function inKitStyle(loaded, node, ink) {
  node.classList.toggle("kit-large", loaded.theme.largePrint);
  return loaded.applyTo(node, ink, loaded.stampFamilies);
}

export class KitPages {
  /**
   * @param {LoadedTheme} loaded
   * @param {HTMLElement} body An empty page to measure on.
   * @param {string} ink
   */
  constructor(loaded, body, ink) {
    this.loaded = loaded;
    this.pack = loaded.pack;
    this.words = loaded.kitWords;
    this.body = body;
    this.ink = ink;
    this.photos = fillingPhotos(loaded.pack);
    this.largePrint = loaded.theme.largePrint;
    this.origin = { x: body.offsetLeft, y: body.offsetTop };
    this.pieces = new Pieces(loaded.theme);
    /** @type {{blocks: Block[], columns: number} | undefined} */
    this.measuredCalls = undefined;
    this.width = body.clientWidth;
    this.flow = new Flow(body.clientHeight - 2);
    this.direction = isRightToLeft(loaded.pack.language) ? "rtl" : "ltr";
  }

  /** Starts the kit with the parts of its guide. @param {HTMLElement} guidePage */
  opening(guidePage) {
    this.flow.newPage();
    // Each goes in a box that takes in its margins.
    const parts = [...guidePage.children].map((part) => element("div", "", part));
    for (const block of this.blocks(parts)) this.flow.add(block);
  }

  /**
   * Adds a piece to place over the pages, and returns its key.
   * @param {string} name
   * @param {{width: number, height: number}} box
   * @param {() => HTMLElement} content
   */
  piece(name, box, content) {
    const draw = () =>
      sized(inKitStyle(this.loaded, element("div", "kit kit-piece", content()), this.ink), box);
    return this.pieces.once(name, [box.width, box.height].map(Math.ceil), draw);
  }

  /**
   * Blocks as high as they are in a list of so many columns.
   * @param {HTMLElement[]} nodes
   * @param {number} columns
   */
  inColumns(nodes, columns) {
    const column = element("div");
    this.body.append(row([column], columns, "kit-list"));
    return this.blocks(nodes, column);
  }

  /** @param {HTMLElement[]} nodes @returns {Block[]} */
  blocks(nodes, holder = this.body) {
    holder.append(...nodes);
    const heights = nodes.map((node) => node.getBoundingClientRect().height);
    this.body.replaceChildren();
    return nodes.map((node, index) => ({ node, height: heights[index] }));
  }

  /** @param {string} name @param {string} note */
  heading(name, note) {
    return (/** @type {boolean} */ continued) => {
      const values = { name, note: continued ? this.words.text("kit-continued") : note };
      const [{ node, height }] = this.blocks([fill("kit-heading", values)]);
      return { node, height: height + 4 };
    };
  }

  /**
   * How many columns keep most cells on one line, and every word whole that a page can hold.
   * @param {HTMLElement[]} cells
   * @param {number} least
   * @param {number} most
   * @param {number} gap
   */
  columnsFor(cells, least, most, gap) {
    const [natural, narrowest] = ["", "kit-narrow"].map((form) => {
      this.body.replaceChildren(element("div", `kit-natural ${form}`, ...cells));
      return cells.map((cell) => cell.getBoundingClientRect().width + gap).sort((a, b) => b - a);
    });
    this.body.replaceChildren();
    const roomy = Math.floor(this.width / natural[Math.floor(cells.length / 12)]);
    const whole = Math.floor(this.width / (narrowest.find((width) => width <= this.width) ?? 1));
    const shallow = Math.floor((this.width * MOST_LINES) / natural[0]);
    return Math.max(1, Math.min(Math.max(roomy, least), most, whole, shallow));
  }

  /** @param {HTMLElement[]} cells @param {number} columns */
  rows(cells, columns) {
    const rows = range(0, cells.length, columns).map((at) =>
      row(cells.slice(at, at + columns), columns),
    );
    for (const node of rows) node.dir = this.direction;
    return [{ blocks: this.blocks(rows) }];
  }

  /** @param {Item} item @param {number} size */
  figure(item, size, figure = item.figure) {
    const wide = figure === "bar" ? 1.7 : 1;
    const box = (/** @type {number} */ scale) => ({
      width: size * scale * wide,
      height: size * scale,
    });
    const full = box(this.largePrint ? 2 : 1);
    // A photo must be large enough to recognize, and cropped as the players see it.
    if (this.photos.has(item)) return drawPhoto(item, box(this.largePrint ? 2.6 : 2), "4px");
    // A clock is drawn small and enlarged, so that its 7 pt numerals become 14 pt.
    return sized(
      drawFigure(this.pack, item, item.emoji ? full : box(1), this.ink === "saver", figure),
      full,
    );
  }

  masterBoard() {
    const { pack } = this;
    const cells = pack.items.map((item) =>
      fill("kit-entry", {
        figure: hasFigure(item) && this.figure(item, 30),
        text: withNote(item, directed(shown(item, answerOf(item) ? "text" : "call"))),
      }),
    );
    const each = pack.items.length / pack.columns;
    const most = pack.byColumn && each <= 20 ? each : pack.traits.wide ? 10 : 12;
    const note = this.words.text(pack.caller ? "kit-board-note-caller" : "kit-board-note");
    this.flow.section(
      this.heading(this.words.text("kit-board"), note),
      this.rows(cells, this.columnsFor(cells, this.largePrint ? 3 : 6, most, 4)),
    );
  }

  /** @param {Item} item @param {number} size */
  callValues(item, size) {
    const [answer, call] = [answerOf(item), shown(item, "call")];
    const said = directed(item.say ?? "", "b");
    const equals = this.pack.traits.callsAreSums ? " =" : "";
    return {
      call: answer ? directed(call + equals) : withNote(item, directed(call, "b")),
      answer: answer && withNote(item, directed(shown(item))),
      say: item.say && element("span", "", ...this.words.parts("kit-say", { words: said })),
      sentence: item.sentence && directed(shown(item, "sentence")),
      callFigure: item.callFigure && this.figure(item, size, item.callFigure),
    };
  }

  /** Each item's line in a call list, and how many columns the lists have. */
  callLines() {
    const { pack } = this;
    const lines = pack.items.map((item) => {
      const figure = hasFigure(item) && this.figure(item, 20);
      const line = fill("kit-call", {
        ...this.callValues(item, 20),
        turn: pack.items.length,
        // At the line's end, a photo would seem to belong to the next column.
        [this.photos.has(item) ? "callFigure" : "figure"]: figure,
      });
      return Object.assign(line, { dir: this.direction });
    });
    const columns = this.columnsFor(lines, this.largePrint ? 2 : 3, 8, 10);
    let blocks = this.inColumns(lines, columns);
    // Where a game just misses half a page, slightly smaller type saves five sheets.
    const depth = blocks.reduce((sum, block) => sum + block.height, 0) / columns / this.flow.height;
    if (depth > 0.39 && depth < 0.52) {
      for (const line of lines) line.classList.add("kit-tight");
      blocks = this.inColumns(lines, columns);
    }
    return { blocks, columns };
  }

  /**
   * A batch's call lists, each with who wins; or for a random draw, boxes to write the calls in.
   * @param {Pack} pack
   * @param {Kit} kit
   * @param {number} total How many games the whole kit has.
   * @param {(number: number, outcome: string) => (continued: boolean) => Block} headingFor
   */
  games(pack, kit, total, headingFor) {
    if (!kit.games.length) {
      const note = this.words.text("kit-game-record");
      for (const number of hasRecord(pack) ? range(1, pack.games + 1) : [])
        this.flow.section(headingFor(number, note), recordBoxes(this));
      return;
    }
    const { blocks, columns } = (this.measuredCalls ??= this.callLines());
    const tabled = !kit.everyoneWinsCalls.length && kit.cards.length <= MOST_PLANNED;
    const table = tabled && new WinTable(this, pack, kit.cards.length, total);
    kit.games.forEach((game, index) => {
      const list = game.calls.map((item, turn) => {
        const node = copy(blocks[item].node);
        find(node, ".kit-turn").textContent = `${turn + 1}`;
        return { node, height: blocks[item].height };
      });
      /** @type {Run[]} */
      const runs = [{ blocks: list, columns }];
      const listsWinners = table && isPlanned(game) && prizeCount(pack) > 1;
      if (listsWinners) runs.push(...prizeLists(this, pack, game));
      if (table) runs.push(table.of(game, isPlanned(game) && !listsWinners));
      this.flow.section(headingFor(index + 1, this.outcome(pack, kit, game)), runs);
    });
  }

  /** @param {Pack} pack @param {Kit} kit @param {KitGame} game */
  outcome(pack, kit, game) {
    const call = firstWin(game.wins);
    const card = cardLabel(this.loaded, game.wins.indexOf(call) + 1);
    if (kit.everyoneWinsCalls.length) return this.words.text("kit-game-everyone-wins", { call });
    if (!isPlanned(game)) return this.words.text("kit-game-can-tie", { call });
    const id = prizeCount(pack) > 1 ? "kit-game-first-prize" : "kit-game-winner";
    return this.words.text(id, { card, call });
  }

  callingCards() {
    const { items } = this.pack;
    const longest = Math.max(...items.map((item) => item.call.length));
    const size = longest <= 6 ? 26 : longest <= 14 ? 18 : 12;
    const slips = items.map((item) => {
      const picture = (item.emoji || item.image) && this.figure(item, answerOf(item) ? 34 : 56);
      const call = directed(shown(item, "call"));
      const slip = fill("kit-slip", {
        ...this.callValues(item, 56),
        call: answerOf(item) ? call : withNote(item, call),
        picture,
      });
      slip.style.setProperty("--slip-size", `${this.largePrint ? size * 1.6 : size}px`);
      return slip;
    });
    const note = this.words.text("kit-slips-note");
    // These get cut up, so they share a page with nothing else.
    this.flow.newPage();
    this.flow.section(
      this.heading(this.words.text("kit-slips"), note),
      this.rows(slips, this.columnsFor(slips, this.largePrint ? 3 : 5, 8, 0)),
    );
  }
}
