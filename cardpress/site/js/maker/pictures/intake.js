// Turns a picture file into a small, upright bitmap. Only its pixels are copied, so where and when
// a photo was taken stays behind, and so do an SVG's scripts and links.

import { dataUrlOf } from "../../../../basics/js/data-url.js";
import DECLARED from "../../../../packs/js/declared.js";
import { Refusal } from "../../../../basics/js/refusal.js";

const { PICTURE_BYTES, PICTURE_PIXELS } = DECLARED.limits;
// Sharp on the largest square, with some to spare for a close crop.
const LONGEST_SIDE = 1200;
const IPHONE_PHOTO = /^.{4}ftyp(hei[cxms]|hevc|mif1|msf1)/s;

/** @param {File} file */
export const isPicture = ({ name, type }) =>
  type.startsWith("image/") || /\.(png|jpe?g|gif|webp|svg|hei[cf]|avif|bmp|tiff?)$/i.test(name);

/** @param {Blob} blob */
async function decoded(blob) {
  const image = Object.assign(new Image(), { src: await dataUrlOf(blob) });
  await image.decode();
  return image;
}

/**
 * Gives the drawing a size in pixels, which browsers need before they will draw it.
 * @param {File} file
 */
async function decodedSvg(file) {
  const root = new DOMParser().parseFromString(await file.text(), "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement) || root.querySelector("parsererror")) throw new TypeError();
  if (!root.viewBox.baseVal?.width) {
    root.setAttribute("viewBox", `0 0 ${root.width.baseVal.value} ${root.height.baseVal.value}`);
  }
  const { width, height } = root.viewBox.baseVal;
  const scale = LONGEST_SIDE / Math.max(width, height);
  root.setAttribute("width", `${Math.round(width * scale)}`);
  root.setAttribute("height", `${Math.round(height * scale)}`);
  const markup = new XMLSerializer().serializeToString(root);
  return decoded(new Blob([markup], { type: "image/svg+xml" }));
}

/**
 * In steps of at most a third, since some browsers skip pixels in a larger one.
 * @param {ImageBitmap | HTMLImageElement | HTMLCanvasElement} source
 * @returns {CanvasRenderingContext2D}
 */
function shrunk(source) {
  const wanted = Math.min(1, LONGEST_SIDE / Math.max(source.width, source.height));
  const scale = Math.max(wanted, 1 / 3);
  const [width, height] = [source.width, source.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "medium";
  context.drawImage(source, 0, 0, width, height);
  return scale > wanted ? shrunk(canvas) : context;
}

/** Clear parts and flat colors need PNG. @param {CanvasRenderingContext2D} context */
function isDrawing(context) {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const colors = new Set();
  for (const pixel of new Uint32Array(data.buffer)) {
    if (pixel >>> 24 < 250) return true;
    if (colors.size <= 256) colors.add(pixel);
  }
  return colors.size <= 256;
}

/**
 * Its data address, and the suffix that suits it. Throws a Refusal that names the file.
 * @param {File} file
 */
export async function readPicture(file) {
  const { name } = file;
  if (file.size > PICTURE_BYTES) {
    throw new Refusal("pictures-too-large", { name, megabytes: PICTURE_BYTES / 1e6 });
  }
  const start = await file.slice(0, 64).text();
  const isSvg = /^\s*</.test(start);
  const source = await (isSvg ? decodedSvg(file) : createImageBitmap(file)).catch(() => {
    const isHeic = IPHONE_PHOTO.test(start) || /\.hei[cf]$/i.test(name);
    throw new Refusal(isHeic ? "pictures-heic" : "pictures-unreadable", { name });
  });
  try {
    if (source.width * source.height > PICTURE_PIXELS) {
      throw new Refusal("pictures-too-many-pixels", { name, megapixels: PICTURE_PIXELS / 1e6 });
    }
    const context = shrunk(source);
    return isSvg || (!start.includes("JFIF") && !start.includes("Exif") && isDrawing(context))
      ? { address: context.canvas.toDataURL("image/png"), suffix: "png" }
      : { address: context.canvas.toDataURL("image/jpeg", 0.86), suffix: "jpg" };
  } finally {
    if (source instanceof ImageBitmap) source.close();
  }
}
