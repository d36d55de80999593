// Has the browser paint laid-out pieces onto a canvas, by way of an SVG image that holds a copy.

import { dataUrlOf } from "../../../basics/js/data-url.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { copy, element, svg } from "../../../basics/js/dom.js";
import { loadedFonts } from "../card/loaded-theme.js";
import { fileAt, pageCss } from "./files.js";
import { familiesIn } from "./fonts.js";
import { union } from "./geometry.js";

/** @import { Rect } from "./geometry.js" */
/** @import { Layers } from "./layers.js" */

/** WebKit draws an SVG image before the fonts and pictures inside it are ready. */
const DRAWS_EARLY = navigator.vendor === "Apple Computer, Inc.";
/** How often to draw again while a word or a picture comes out blank, which it may truly be. */
const MOST_TRIES = 8;

/** @param {number} width @param {number} height */
export function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Refusal("pdf-no-memory");
  return context;
}

/**
 * iOS counts a canvas against its limit until it is emptied.
 * @param {CanvasRenderingContext2D} context
 */
export const release = ({ canvas }) => Object.assign(canvas, { width: 0, height: 0 });

/**
 * A picture as an address that needs no request, no larger than it is shown.
 * @param {HTMLImageElement} image
 * @param {number} scale
 */
function inlined(image, scale) {
  const { width, height } = image.getBoundingClientRect();
  const [across, down] = [image.naturalWidth || width, image.naturalHeight || height];
  const shrink = scale * Math.max(width / across, height / down);
  const context = newCanvas(Math.ceil(across * shrink), Math.ceil(down * shrink));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  const address = context.canvas.toDataURL();
  release(context);
  return address;
}

/**
 * A copy of the stage without what the PDF draws itself, and the font families that it needs.
 * @param {HTMLElement} stage
 * @param {Layers[]} layers
 * @param {Element[]} wanted
 * @param {number} scale
 */
function patchesOnly(stage, layers, wanted, scale) {
  const clone = copy(stage);
  const [nodes, clones] = [stage, clone].map((root) => root.querySelectorAll(":not(svg *)"));
  const boxes = new Set(layers.flatMap((one) => one.boxes.map(({ node }) => node)));
  const paintedText = new Set(layers.flatMap((one) => [...one.paintedText]));
  const shown = new Set(wanted);
  /** @type {Set<string>} */
  const families = new Set();
  nodes.forEach((node, index) => {
    const css = getComputedStyle(node);
    const { style } = /** @type {HTMLElement} */ (clones[index]);
    const set = (/** @type {string} */ name, /** @type {string} */ value) =>
      style.setProperty(name, value, "important");
    // An image rounds borders to other pixels than a phone's screen does, which would add up.
    if (css.display !== "inline" || node.matches("svg, img")) {
      for (const side of ["width", "height"]) {
        for (const bound of ["", "min-", "max-"]) set(bound + side, css.getPropertyValue(side));
      }
    }
    if (boxes.has(node)) {
      for (const part of ["background", "border", "outline"]) set(`${part}-color`, "transparent");
      set("box-shadow", "none");
    }
    const hasText = [...node.childNodes].some((one) => one instanceof Text && one.data.trim());
    const drawnAsText = hasText && !paintedText.has(node);
    set("-webkit-text-fill-color", drawnAsText ? "transparent" : css.webkitTextFillColor);
    const lettered = [node, ...(node.matches("svg") ? node.querySelectorAll("text") : [])];
    const styles = lettered
      .filter((one) => one !== node || hasText)
      .map((one) => getComputedStyle(one));
    if (node.hasAttribute("data-decorated")) {
      styles.push(getComputedStyle(node, "::before"), getComputedStyle(node, "::after"));
    }
    for (const { fontFamily } of styles)
      for (const name of familiesIn(fontFamily)) families.add(name);
    if (node instanceof HTMLImageElement) {
      if (shown.has(node)) clones[index].setAttribute("src", inlined(node, scale));
      else set("visibility", "hidden");
    }
  });
  return { clone, families };
}

/**
 * Part of the stage, as an image.
 * @param {HTMLElement} stage
 * @param {Layers[]} layers
 * @param {Element[]} wanted
 * @param {Rect} area In dots.
 * @param {number} scale
 */
async function imageOf(stage, layers, wanted, area, scale) {
  const { clone, families } = patchesOnly(stage, layers, wanted, scale);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const faces = await Promise.all(
    [...loadedFonts()]
      .filter(([family]) => families.has(family))
      .map(async ([family, url]) => {
        const source = await dataUrlOf(await fileAt(url));
        return `@font-face { font-family: "${family}"; src: url("${source}") }`;
      }),
  );
  // WebKit ignores an SVG's own scale for positioned HTML, but not a CSS transform.
  clone.style.transform = `translate(${-area.left}px, ${-area.top}px) scale(${scale})`;
  clone.style.transformOrigin = "0 0";
  // An image waits only for the fonts that some text asks for first, and not for their fallbacks.
  const requests = [...families].map((family) => {
    const request = element("span", "", "x");
    request.style.cssText = `position: absolute; visibility: hidden; font-family: "${family}"`;
    return request;
  });
  const body = element("body", "", clone, ...requests);
  body.style.cssText = "display: block; margin: 0; background: none";
  const picture = svg(
    "svg",
    { width, height, style: "background: none" },
    svg("style", {}, `/*faces*/${await pageCss()}`),
    svg("foreignObject", { width, height }, body),
  );
  // The fonts are long and need no escaping. XML forbids control characters.
  const markup = new XMLSerializer()
    .serializeToString(picture)
    .replace(/[^\P{Cc}\t\n\r]|\p{Cs}/gu, "");
  const source = encodeURIComponent(markup).replace(encodeURIComponent("/*faces*/"), () =>
    faces.join(""),
  );
  const image = Object.assign(new Image(), { src: `data:image/svg+xml;charset=utf-8,${source}` });
  await image.decode();
  return image;
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 150));

/** @param {ImageData} pixels */
const isBlank = ({ data }) => !new Uint32Array(data.buffer).some(Boolean);

/**
 * The pixels of some patches.
 * @param {HTMLElement} stage
 * @param {Layers[]} layers Of its pieces.
 * @param {{nodes: Element[], dots: Rect}[]} patches Dots are counted from the stage's corner.
 * @param {number} scale Dots to the CSS pixel.
 */
export async function paint(stage, layers, patches, scale) {
  const area = union(patches.map(({ dots }) => dots));
  const wanted = patches.flatMap(({ nodes }) => nodes);
  const image = await imageOf(stage, layers, wanted, area, scale);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const mayBeLate = (/** @type {Element} */ node) =>
    node.matches("img") || layers.some(({ paintedText }) => paintedText.has(node));
  const context = newCanvas(width, height);
  try {
    if (DRAWS_EARLY) context.drawImage(image, 0, 0, width / 16, height / 16);
    for (let tries = 1; ; tries++) {
      if (DRAWS_EARLY || tries > 1) await pause();
      context.clearRect(0, 0, width, height);
      context.drawImage(image, 0, 0);
      const pixels = patches.map(({ dots: { left, top, right, bottom } }) =>
        context.getImageData(left - area.left, top - area.top, right - left, bottom - top),
      );
      const late = patches.some(({ nodes }, at) => nodes.some(mayBeLate) && isBlank(pixels[at]));
      if (!late || tries === MOST_TRIES) return pixels;
    }
  } finally {
    release(context);
  }
}
