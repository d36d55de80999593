// The call, its answer and the calls before it, large enough for the back of a room.

import { t } from "../../../messages/js/messages.js";
import { element } from "../../../basics/js/dom.js";
import { hasFigure } from "../../../printing/js/card/figures.js";
import { hasAnswer, isCalledByPicture, itemLabel, itemPicture, itemText } from "./items.js";
import { byId } from "../shared/forms.js";

/** @import { Item, Pack } from "../../../packs/js/model.js" */
/** @import { Game } from "./game.js" */

const RECENT = 5;
/** In pixels. */
const SMALLEST = 12;
/** In characters. */
const SHORT = 9;

/**
 * Whether the call has something left to show.
 * @param {Pack} pack
 * @param {Game} game
 * @param {boolean} spelling
 */
export function isHidden({ items }, { calls, turn, revealed }, spelling) {
  return turn > 0 && !revealed && (spelling || hasAnswer(items[calls[turn - 1]]));
}

export class Spotlight {
  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    /** What the call shows now. Screen readers say it again whenever it is redrawn. */
    this.shown = "";
    new ResizeObserver(fitCall).observe(byId("call"));
  }

  /**
   * @param {Game} game
   * @param {boolean} spelling Whether a word is only heard until it is revealed.
   */
  show(game, spelling) {
    const { pack } = this;
    const { calls, turn, revealed } = game;
    const item = turn ? pack.items[calls[turn - 1]] : null;
    byId("turn").textContent = turn
      ? t("caller-turn", { turn, total: calls.length })
      : t("caller-ready");
    const unspelled = spelling && isHidden(pack, game, spelling);
    const shown = `${calls[turn - 1]} ${unspelled}`;
    if (shown !== this.shown) this.showCall(item, unspelled);
    this.shown = shown;

    const answer = item && hasAnswer(item) && revealed ? item : null;
    byId("answer").replaceChildren(
      ...(answer && hasFigure(answer) ? [itemPicture(pack, answer)] : []),
      ...(answer ? [element("span", "", itemText(answer, "text"), ...noteOf(answer))] : []),
    );
    const recent = calls.slice(Math.max(0, turn - 1 - RECENT), Math.max(0, turn - 1)).reverse();
    byId("recent").replaceChildren(
      ...recent.map((index) => element("li", "", ...itemLabel(pack, pack.items[index]))),
    );
  }

  /** @param {Item | null} item @param {boolean} unspelled */
  showCall(item, unspelled) {
    const parts = item
      ? callParts(this.pack, item, unspelled)
      : [element("span", "said", t("caller-eyes-down"))];
    byId("call").replaceChildren(element("div", "", ...parts));
    fitCall();
  }
}

/** @param {Item} item */
const noteOf = (item) => (item.note ? [itemText(item, "note", "sentence")] : []);

/** @param {Pack} pack @param {Item} item @param {boolean} unspelled */
function callParts(pack, item, unspelled) {
  const sentence = item.sentence && !unspelled ? [itemText(item, "sentence", "sentence")] : [];
  if (item.callFigure) {
    return [
      itemPicture(pack, item, item.callFigure),
      element("span", "unseen", item.call),
      ...sentence,
    ];
  }
  // A clue does not spell its answer, so it is never hidden.
  if (hasAnswer(item)) return [itemText(item, "call", "said"), ...sentence];
  const picture = hasFigure(item) ? [itemPicture(pack, item)] : [];
  if (unspelled) return [...picture, element("span", "said", t("caller-listen"))];
  return [
    ...picture,
    itemText(item, "call", isCalledByPicture(item) ? "unseen" : "said"),
    ...noteOf(item),
    ...sentence,
  ];
}

/** Gives the call the largest font size at which it fits its box. */
function fitCall() {
  const box = byId("call");
  const call = /** @type {HTMLElement | null} */ (box.firstElementChild);
  if (!call) return;
  let [fits, tooLarge] = [SMALLEST, Math.min(box.clientHeight * 0.85, box.clientWidth * 0.6)];
  // A long call may wrap, but a sum or "B 7" reads best on one line.
  call.classList.toggle("short", (call.querySelector(".said")?.textContent ?? "").length <= SHORT);
  while (tooLarge - fits > 1) {
    const size = (fits + tooLarge) / 2;
    call.style.fontSize = `${size}px`;
    if (call.offsetHeight <= box.clientHeight && call.scrollWidth <= box.clientWidth) fits = size;
    else tooLarge = size;
  }
  call.style.fontSize = `${Math.max(SMALLEST, fits * 0.92)}px`;
}
