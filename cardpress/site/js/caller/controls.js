// How a host's clicks and keys reach the caller, and keeping the screen awake.

import { byId } from "../../../basics/js/dom.js";
import { ignoreSecondTaps } from "../../../basics/js/taps.js";

/**
 * The button that each key presses. Page Up and Page Down are what a slide clicker sends.
 * @type {Record<string, string>}
 */
// prettier-ignore
const KEYS = { " ": "next", arrowright: "next", pagedown: "next", n: "next", arrowleft: "undo",
  pageup: "undo", u: "undo", a: "reveal", c: "check", t: "timer", s: "speech", r: "repeat",
  h: "spelling", p: "change-pattern", q: "invite", f: "fullscreen" };

/**
 * The button that a key stands for, if the game is there to take it.
 * @param {KeyboardEvent} event
 */
function buttonFor(event) {
  const isBusy = byId("game-view").hidden || document.querySelector("dialog[open]");
  const id = KEYS[event.key.toLowerCase()];
  return id && !isBusy && !event.ctrlKey && !event.metaKey && !event.altKey ? byId(id) : null;
}

/** @param {boolean} open */
function showMenu(open) {
  byId("more").setAttribute("aria-expanded", `${open}`);
}

/** @param {Record<string, () => unknown>} actions By their buttons' ids. */
export function connectControls(actions) {
  ignoreSecondTaps();
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

  addEventListener("click", ({ target }) => {
    if (target === byId("more")) showMenu(byId("more").getAttribute("aria-expanded") !== "true");
    else if (target !== byId("seconds")) showMenu(false);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") showMenu(false);
    const pressed = buttonFor(event);
    if (!pressed) return;
    event.preventDefault();
    if (!event.repeat && !pressed.hidden) pressed.click();
  });
  // Firefox presses the focused button when Space comes up.
  addEventListener(
    "keyup",
    (event) => event.key === " " && buttonFor(event) && event.preventDefault(),
  );
}

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;
let wasRefused = false;

/** Keeps the screen on while a game shows. Browsers let go of it when the tab is hidden. */
export function keepAwake() {
  wakeLock?.then((lock) => lock?.release());
  const isWanted = !byId("game-view").hidden && !document.hidden && navigator.wakeLock;
  wasRefused = false;
  const refused = () => {
    wasRefused = true;
    return null;
  };
  wakeLock = isWanted ? navigator.wakeLock.request("screen").catch(refused) : null;
}
document.addEventListener("visibilitychange", keepAwake);
// Safari refuses until the first tap, which a resumed game has not had.
addEventListener("click", () => wasRefused && keepAwake());
