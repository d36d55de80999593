// Rectangles, numbers and colors, as the parts of a PDF need them.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */

/**
 * Numbers for a drawing command, without precision that no printer shows.
 * @param {number[]} values
 */
export const numbers = (...values) => values.map((n) => Math.round(n * 100) / 100).join(" ");

/** @param {Rect} rect @param {number} across @returns {Rect} */
export const grown = ({ left, top, right, bottom }, across, down = across) => ({
  left: left - across,
  top: top - down,
  right: right + across,
  bottom: bottom + down,
});

/** @param {Rect[]} rects @returns {Rect} */
export const union = (rects) => ({
  left: Math.min(...rects.map((rect) => rect.left)),
  top: Math.min(...rects.map((rect) => rect.top)),
  right: Math.max(...rects.map((rect) => rect.right)),
  bottom: Math.max(...rects.map((rect) => rect.bottom)),
});

/** @param {Rect} a @param {Rect} b @returns {Rect} */
export const intersection = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @param {Rect} a @param {Rect} b */
export const overlaps = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.05 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.05;

/** @param {Rect} outer @param {Rect} inner */
export const contains = (outer, inner) =>
  inner.left > outer.left - 0.5 &&
  inner.top > outer.top - 0.5 &&
  inner.right < outer.right + 0.5 &&
  inner.bottom < outer.bottom + 0.5;

/** @type {Map<string, {rgb: string, alpha: number}>} */
const colors = new Map();
const swatch = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/** Any CSS color, as a drawing command's numbers and an opacity from 0 to 1. @param {string} css */
export function colorOf(css) {
  let color = colors.get(css);
  if (!color) {
    // Some browsers add noise to what a canvas reports, so plain colors are read without one.
    const plain = css.match(/^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/);
    const [red, green, blue, alpha] = plain
      ? [...plain.slice(1, 4).map(Number), 255 * Number(plain[4] ?? 1)]
      : painted(css);
    const rgb = [red, green, blue].map((part) => Number((part / 255).toFixed(3))).join(" ");
    colors.set(css, (color = { rgb, alpha: alpha / 255 }));
  }
  return color;
}

/** @param {string} css */
function painted(css) {
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  return [...swatch.getImageData(0, 0, 1, 1).data];
}
