// An element's background, border and outline as PDF drawing commands, where they are plain.

import { colorOf, grown, numbers } from "./geometry.js";

/** @import { Rect } from "./geometry.js" */
/** @typedef {{width: number, style: string, rgb: string, alpha: number}} Line */

const SIDES = ["top", "right", "bottom", "left"];
/** Each style's dash and gap, in line widths. @type {Record<string, number[]>} */
const DASHES = { solid: [], dashed: [3, 2], dotted: [1, 1] };
/** How far along its tangents a quarter circle's Bézier handles reach. */
const HANDLE = 0.5523;

/** @param {CSSStyleDeclaration} css @param {string} name @returns {Line | null} */
function lineOf(css, name) {
  const style = css.getPropertyValue(`${name}-style`);
  if (style === "none" || style === "hidden") return null;
  const width = parseFloat(css.getPropertyValue(`${name}-width`));
  const color = colorOf(css.getPropertyValue(`${name}-color`));
  return width && color.alpha ? { width, style, ...color } : null;
}

/** @param {Line} line @param {string} path */
const stroked = ({ width, style, rgb }, path) =>
  `${rgb} RG ${numbers(width)} w [${numbers(...DASHES[style].map((n) => n * width))}] 0 d ${path} S\n`;

/** @param {Rect} rect @param {number} radius */
function roundedRectPath({ left, top, right, bottom }, radius) {
  const r = Math.min(radius, (right - left) / 2, (bottom - top) / 2);
  if (r <= 0) return `${numbers(left, top, right - left, bottom - top)} re`;
  const h = r * (1 - HANDLE);
  return [
    `${numbers(left + r, top)} m ${numbers(right - r, top)} l`,
    `${numbers(right - h, top, right, top + h, right, top + r)} c ${numbers(right, bottom - r)} l`,
    `${numbers(right, bottom - h, right - h, bottom, right - r, bottom)} c ${numbers(left + r, bottom)} l`,
    `${numbers(left + h, bottom, left, bottom - h, left, bottom - r)} c ${numbers(left, top + r)} l`,
    `${numbers(left, top + h, left + h, top, left + r, top)} c h`,
  ].join(" ");
}

/** @param {Rect} rect @param {Line} line @param {number} side An index into SIDES. */
function borderSide(rect, line, side) {
  const { left, top, right, bottom } = rect;
  const middle = grown(rect, -line.width / 2);
  const [x1, y1, x2, y2] = [
    [left, middle.top, right, middle.top],
    [middle.right, top, middle.right, bottom],
    [left, middle.bottom, right, middle.bottom],
    [middle.left, top, middle.left, bottom],
  ][side];
  return stroked(line, `${numbers(x1, y1)} m ${numbers(x2, y2)} l`);
}

/**
 * A band inside the border, or null for any other shadow.
 * @param {CSSStyleDeclaration} css
 * @param {Rect} rect
 */
function sharpInsetShadow(css, rect) {
  const [, color, x, y] = css.boxShadow.match(/^([^)]+\)) (\S+)px (\S+)px 0px 0px inset$/) ?? [];
  if (!color || colorOf(color).alpha < 1 || css.borderRadius !== "0px") return null;
  const width = (/** @type {string} */ side) =>
    parseFloat(css.getPropertyValue(`border-${side}-width`));
  const [left, top] = [rect.left + width("left"), rect.top + width("top")];
  const [right, bottom] = [rect.right - width("right"), rect.bottom - width("bottom")];
  const inside = { left, top, right, bottom };
  const bands = [
    Number(x) > 0 && { ...inside, right: Math.min(left + Number(x), right) },
    Number(x) < 0 && { ...inside, left: Math.max(right + Number(x), left) },
    Number(y) > 0 && { ...inside, bottom: Math.min(top + Number(y), bottom) },
    Number(y) < 0 && { ...inside, top: Math.max(bottom + Number(y), top) },
  ].flatMap((band) => (band ? `${roundedRectPath(band, 0)} f` : []));
  return `${colorOf(color).rgb} rg ${bands.join(" ")}\n`;
}

/**
 * Empty for a box that paints nothing, and null for one that only the browser can paint.
 * @param {CSSStyleDeclaration} css
 * @param {Rect} rect
 */
export function boxDrawing(css, rect) {
  if (css.backgroundImage !== "none" || css.borderImageSource !== "none") return null;
  const shadow = css.boxShadow === "none" ? "" : sharpInsetShadow(css, rect);
  if (shadow === null) return null;
  const fill = colorOf(css.backgroundColor);
  const borders = SIDES.map((side) => lineOf(css, `border-${side}`));
  const outline = lineOf(css, "outline");
  const lines = [...borders, outline].filter((line) => line !== null);
  if (!fill.alpha && !lines.length) return shadow;

  const even = new Set(borders.map((line) => JSON.stringify(line))).size === 1;
  const radius = /^[\d.]+px$/.test(css.borderRadius) ? parseFloat(css.borderRadius) : null;
  if (radius === null || (radius && !even)) return null;
  if (fill.alpha && (fill.alpha < 1 || css.backgroundClip !== "border-box")) return null;
  if (lines.some(({ style, alpha }) => alpha < 1 || !(style in DASHES))) return null;

  const ring = (/** @type {Line | null} */ line, /** @type {number} */ offset) => {
    if (!line) return "";
    const out = offset + line.width / 2;
    return stroked(line, roundedRectPath(grown(rect, out), radius && radius + out));
  };
  return [
    fill.alpha ? `${fill.rgb} rg ${roundedRectPath(rect, radius)} f\n` : "",
    shadow,
    ...(even
      ? [ring(borders[0], -(borders[0]?.width ?? 0))]
      : borders.map((line, side) => (line ? borderSide(rect, line, side) : ""))),
    ring(outline, parseFloat(css.outlineOffset)),
  ].join("");
}
