// The marks that a phone keeps for one round's cards, game by game. Nothing is erased to make room
// for a new game, and each change is made to what is saved now, so no tab undoes another's.

import { RECENT, isRecent } from "../shared/last-used.js";
import { forget, recall, remember, rememberedKeys } from "../../../basics/js/storage.js";

/**
 * @typedef {object} MarkedGame
 * @property {string[]} ids The `game` of each link that leads to it.
 * @property {boolean} scanned False for a game that was begun on the phone, until its link is opened.
 * @property {number} time
 * @property {number} stage
 * @property {Record<string, number[]>} marks The marked squares, by card number.
 */

const GAMES_KEPT = 30;

/**
 * @param {string} id
 * @param {boolean} scanned
 * @returns {MarkedGame}
 */
const unmarked = (id, scanned) => ({ ids: [id], scanned, time: Date.now(), stage: 0, marks: {} });

/**
 * @param {MarkedGame} game
 * @param {number[]} cards
 */
export const markCount = ({ marks }, cards = Object.keys(marks).map(Number)) =>
  cards.flatMap((card) => marks[card] ?? []).length;

export class PhoneMarks {
  /**
   * @param {string} cards Their seed and code.
   * @param {string} id The link's game. Without one, it is the game that was played last.
   */
  constructor(cards, id) {
    this.key = `played ${cards}`;
    this.id = id;
    this.importOlderFormats(cards);
  }

  /**
   * The one that was played last comes first.
   * @returns {MarkedGame[]}
   */
  get games() {
    return history.state?.[this.key] ?? recall(this.key)?.games ?? [];
  }

  /**
   * Whether storage took them. If it is full or off, the tab's history keeps them through a reload.
   * @param {MarkedGame[]} all
   */
  save(all) {
    const games = all.slice(0, GAMES_KEPT);
    const isStored = remember(this.key, { time: Date.now(), games });
    if (!isStored || history.state?.[this.key]) {
      history.replaceState({ ...history.state, [this.key]: isStored ? null : games }, "");
    }
    return isStored;
  }

  /** This game, and the others. */
  read() {
    const { games, id } = this;
    const game = games.find(({ ids }) => !id || ids.includes(id)) ?? unmarked(id, false);
    return { game, others: games.filter((other) => other !== game) };
  }

  /**
   * Decides which game is meant, and says whether it has marks that may be from an earlier one.
   * @param {boolean} byLink False if the player came here from another round.
   */
  join(byLink) {
    const { games, id } = this;
    if (id && games.some(({ ids }) => ids.includes(id))) return !isRecent(this.read().game);
    const [last, ...older] = games;
    if (!id && byLink) return !isRecent(last);
    // A player may press "Next round" or clear the card, and scan that game's code only later.
    const goesOn = isRecent(last) && !(byLink && last.scanned);
    if (goesOn) {
      const ids = [...new Set([...last.ids, id])];
      this.save([{ ...last, ids, scanned: byLink || last.scanned }, ...older]);
    } else this.save([unmarked(id, byLink), ...games]);
    return goesOn;
  }

  /** @param {Partial<MarkedGame>} changes */
  change(changes) {
    const { game, others } = this.read();
    this.save([{ ...game, ...changes, time: Date.now() }, ...others]);
  }

  /**
   * @param {number} card
   * @param {number} square
   * @param {boolean} marked
   */
  mark(card, square, marked) {
    const { marks } = this.read().game;
    const squares = (marks[card] ?? []).filter((other) => other !== square);
    this.change({ marks: { ...marks, [card]: marked ? [...squares, square] : squares } });
  }

  /**
   * Starts afresh, or from an earlier game's marks. The present ones are kept as an earlier game.
   * @param {MarkedGame} [earlier]
   */
  replace({ marks, stage } = unmarked("", false)) {
    const { game, others } = this.read();
    const now = { ...game, marks, stage, scanned: false, time: Date.now() };
    this.save([now, ...(markCount(game) ? [{ ...game, ids: [] }] : []), ...others]);
  }

  /**
   * Earlier releases kept each card's squares under "marks", and the second its game under "marked".
   * @param {string} cards
   */
  importOlderFormats(cards) {
    for (const key of rememberedKeys(`marks ${cards} `)) {
      const card = key.slice(`marks ${cards} `.length);
      const aboutKey = `marked ${cards} ${card}`;
      const { game: id = "", time = Date.now() - RECENT } = recall(aboutKey) ?? {};
      const { games } = this;
      const game = games.find(({ ids }) => ids.includes(id)) ?? { ...unmarked(id, !!id), time };
      const all = [...new Set([game, ...games])];
      game.marks[card] ??= recall(key);
      game.time = Math.max(game.time, time);
      if (this.save(all.sort((a, b) => b.time - a.time))) [key, aboutKey].forEach(forget);
    }
  }
}
