// Painted pixels as images in a PDF: JPEG for photographs, and exact flat colors for all else.

import { newCanvas, release } from "./painting.js";

/** @import { PDFDocument } from "../../../libraries/js/pdf.js" */

const JPEG_QUALITY = 0.8;
/** The blended dots along an edge are rounded to multiples of this, of 255. */
const EDGE_STEP = 51;

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function deflated(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {ImageData} pixels */
async function jpeg(pixels) {
  const context = newCanvas(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  /** @type {Blob} */
  const blob = await new Promise((resolve, reject) =>
    context.canvas.toBlob(
      (made) => (made ? resolve(made) : reject(new Error("No JPEG"))),
      "image/jpeg",
      JPEG_QUALITY,
    ),
  );
  release(context);
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * Takes the opacity out of the pixels. Clear ones turn white, since readers blend them into the
 * edges beside them.
 * @param {Uint8ClampedArray} data
 */
function splitOpacity(data) {
  const opacity = new Uint8Array(data.length / 4);
  let [opaque, gray] = [true, true];
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const alpha = (opacity[pixel] = data[at + 3]);
    if (alpha < 255) {
      opaque = false;
      data[at + 3] = 255;
      if (!alpha) data[at] = data[at + 1] = data[at + 2] = 255;
    }
    if (gray && (data[at] !== data[at + 1] || data[at] !== data[at + 2])) gray = false;
  }
  return { opacity: opaque ? null : opacity, colored: !gray };
}

/** @param {Uint8ClampedArray} data @param {boolean} gray */
function samples(data, gray) {
  const out = new Uint8Array((data.length / 4) * (gray ? 1 : 3));
  for (let from = 0, to = 0; from < data.length; from += 4) {
    out[to++] = data[from];
    if (gray) continue;
    out[to++] = data[from + 1];
    out[to++] = data[from + 2];
  }
  return out;
}

/**
 * Rounds the dots that blend one side of a sharp edge into the other. They take most of a drawing's
 * bytes, and at 300 dpi no eye tells their shades apart. Flat colors and gradients stay as they
 * are.
 * @param {Uint8Array<ArrayBuffer>} values
 * @param {ImageData} size
 */
function withPlainerEdges(values, { width, height }) {
  const [out, row] = [values.slice(), values.length / height];
  for (const apart of [row, row / width]) {
    for (let at = apart; at < values.length - apart; at++) {
      const value = values[at];
      if (value === values[at - apart]) continue;
      const low = Math.min(values[at - apart], values[at + apart]);
      const high = Math.max(values[at - apart], values[at + apart]);
      if (high - low < EDGE_STEP || value <= low || value >= high) continue;
      out[at] = Math.min(high, Math.max(low, Math.round(value / EDGE_STEP) * EDGE_STEP));
    }
  }
  return out;
}

/**
 * Makes every color but black white. Ink saver asks that of emoji through a font palette, which
 * some builds of WebKit ignore.
 * @param {Uint8ClampedArray} data
 */
function whitenColors(data) {
  for (let at = 0; at < data.length; at += 4) {
    data[at] = data[at + 1] = data[at + 2] = 2 * Math.max(data[at], data[at + 1], data[at + 2]);
  }
}

/**
 * Makes the emoji that ink saver prints in grays, such as flags, gray in those builds too.
 * @param {Uint8ClampedArray} data
 */
function lightnessOnly(data) {
  for (let at = 0; at < data.length; at += 4)
    data[at] = 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
}

/**
 * @param {PDFDocument} pdf
 * @param {ImageData} pixels These get changed.
 * @param {"photo" | "art" | "line art" | "grays"} kind
 */
export async function addImage({ context }, pixels, kind) {
  const photo = kind === "photo";
  const { opacity, colored } = splitOpacity(pixels.data);
  if (colored && kind === "line art") whitenColors(pixels.data);
  if (colored && kind === "grays") lightnessOnly(pixels.data);
  const gray = !colored || kind === "line art" || kind === "grays";
  const [colors, mask] = await Promise.all([
    photo ? jpeg(pixels) : deflated(withPlainerEdges(samples(pixels.data, gray), pixels)),
    opacity && deflated(withPlainerEdges(opacity, pixels)),
  ]);
  const shared = {
    Subtype: "Image",
    Width: pixels.width,
    Height: pixels.height,
    BitsPerComponent: 8,
  };
  const flatGray = { ...shared, ColorSpace: "DeviceGray", Filter: "FlateDecode" };
  return context.register(
    context.stream(colors, {
      ...flatGray,
      ...((photo || !gray) && { ColorSpace: "DeviceRGB" }),
      ...(photo && { Filter: "DCTDecode" }),
      ...(mask && { SMask: context.register(context.stream(mask, flatGray)) }),
    }),
  );
}
