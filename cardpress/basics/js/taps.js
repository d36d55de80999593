// Makes a double tap act once. Its second half would repeat the first, undo it, or press whatever
// has come under the finger.

const DOUBLE_TAP = { milliseconds: 500, pixels: 48 };

/** @param {PointerEvent} tap */
const toggleOf = ({ target }) => /** @type {Element} */ (target).closest("[aria-pressed]");

/**
 * Touch screens do not count a double tap's clicks, so taps are timed.
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function isDoubleTap(first, second) {
  const [one, other] = [first, second].map(toggleOf);
  // A quick player may mark two neighboring squares.
  if (second.pointerType === "mouse" || (one && other && one !== other)) return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels
  );
}

/** @param {HTMLElement} root By default the whole page, dialogs included. */
export function ignoreSecondTaps(root = document.documentElement) {
  /** @type {PointerEvent | undefined} */
  let lastTap;
  let isSecond = false;
  addEventListener("pointerup", (tap) => {
    isSecond = Boolean(lastTap && isDoubleTap(lastTap, tap));
    lastTap = tap;
  });
  root.addEventListener(
    "click",
    (event) => {
      // A click from a key or a script has a `detail` of 0.
      if (!event.detail || (event.detail === 1 && !isSecond)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  // A held Enter would press a button again and again.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
