// Arithmetic on colors, each as red, green and blue from 0 to 255.

/** @typedef {number[]} Color */

/** @type {CanvasRenderingContext2D | undefined} */
let context;

/**
 * A CSS color with its opacity after it, or null if it is none that can be changed.
 * @param {string} text
 */
export function readColor(text) {
  if (text.toLowerCase() === "currentcolor") return null;
  context ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  // What is not a color leaves the style as it was.
  context.fillStyle = "transparent";
  context.fillStyle = text;
  const written = `${context.fillStyle}`;
  if (written.startsWith("#"))
    return [...[1, 3, 5].map((at) => parseInt(written.slice(at, at + 2), 16)), 1];
  const levels = written
    .match(/^rgba\((.*)\)$/)?.[1]
    .split(",")
    .map(Number);
  return levels?.[3] ? levels : null;
}

/** @param {Color} color */
export function hex([red, green, blue, opacity = 1]) {
  const levels = [red, green, blue, ...(opacity < 1 ? [opacity * 255] : [])];
  return `#${levels.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;
}

/** As WCAG defines it: from 0 for black to 1 for white. @param {Color} color */
export function luminance(color) {
  const [red, green, blue] = color.map((level) =>
    level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** From 0 for a gray to 1, as in HSL. @param {Color} color */
export function saturation([red, green, blue]) {
  const [low, high] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  return high === low ? 0 : (high - low) / (255 - Math.abs(high + low - 255));
}

/**
 * A lighter or darker form of a color.
 * @param {Color} color
 * @param {number} wanted Its luminance.
 * @param {number} strength How much of its saturation to keep.
 */
export function shade([red, green, blue], wanted, strength = 1) {
  const [low, high] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const hue = [red, green, blue].map((level) => (level - low) / (high - low || 1) - 0.5);
  const kept = saturation([red, green, blue]) * strength;
  const at = (/** @type {number} */ lightness) =>
    hue.map((share) => 255 * (lightness + share * kept * (1 - Math.abs(2 * lightness - 1))));
  let [dark, light] = [0, 1];
  while (light - dark > 0.001) {
    const middle = (dark + light) / 2;
    if (luminance(at(middle)) < wanted) dark = middle;
    else light = middle;
  }
  return at(light);
}
