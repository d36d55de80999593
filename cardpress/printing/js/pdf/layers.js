// Sorts a laid-out piece into three layers: plain boxes at the bottom, patches that only the
// browser can paint above them, and text on top. Whatever is in doubt goes into a patch.

import { boxDrawing } from "./boxes.js";
import { contains, grown, intersection, overlaps, union } from "./geometry.js";
import { linesOf, readWords, wordsDrawing } from "./text.js";

/** @import { Fonts } from "./fonts.js" */
/** @import { Rect } from "./geometry.js" */

/**
 * @typedef {object} Patch
 * @property {Rect} rect
 * @property {Element[]} nodes What paints in it.
 */

/** Properties that change how an element and all inside it look, unless they are "none". */
const EFFECTS = "transform rotate scale translate filter clip-path mask-image -webkit-mask-image";
/** How far a shadow, a filter or a ::before is taken to reach beyond its element. */
const REACH = 24;

/** @param {CSSStyleDeclaration} css */
const hasEffect = (css) =>
  css.opacity !== "1" ||
  css.mixBlendMode !== "normal" ||
  EFFECTS.split(" ").some((name) => (css.getPropertyValue(name) || "none") !== "none");

/**
 * The text of a ::before or ::after that is only text, or null for one that paints.
 * @param {CSSStyleDeclaration} css
 * @param {CSSStyleDeclaration} owner
 */
function pseudoText(css, owner) {
  if (["none", "normal", ""].includes(css.content) || css.display === "none") return "";
  const text = css.content.match(/^"([^"\\]*)"$/)?.[1];
  if (text === undefined || boxDrawing(css, new DOMRect()) !== "") return null;
  const alike = css.display === "inline" && css.font === owner.font && css.color === owner.color;
  return !text || (alike && css.position === "static" && !hasEffect(css)) ? text : null;
}

/**
 * Text in a ::before or ::after cannot be measured, so this makes it ordinary text.
 * @param {HTMLElement} stage
 */
export function replacePseudoText(stage) {
  const found = [...stage.querySelectorAll(":not(svg, svg *)")].flatMap((node) =>
    ["before", "after"].flatMap((side) => {
      const text = pseudoText(getComputedStyle(node, `::${side}`), getComputedStyle(node));
      return text === "" ? [] : { node, side, text };
    }),
  );
  for (const { node, side, text } of found) {
    node.setAttribute(text === null ? "data-decorated" : `data-no-${side}`, "");
    if (text) node[side === "before" ? "prepend" : "append"](text);
  }
  stage.normalize();
}

export class Layers {
  /** @param {HTMLElement} holder Around the piece, and of its size. @param {Fonts} fonts */
  constructor(holder, fonts) {
    this.fonts = fonts;
    this.bounds = holder.getBoundingClientRect();
    /** @type {{node: Element, rect: Rect, drawing: string}[]} */
    this.boxes = [];
    /** @type {Patch[]} */
    this.patches = [];
    /** Drawing commands, in reading order. */
    this.text = "";
    /** The elements whose own text is in a patch. @type {Set<Element>} */
    this.paintedText = new Set();
    /** @type {{rect: Rect, address: string}[]} */
    this.links = [];
    for (const child of holder.children) this.read(child, this.bounds, false, false);
    this.mergeBoxesOverPatches();
  }

  /** @param {Element} node @param {Rect} rect @param {Rect} clip */
  patch(node, rect, clip) {
    if (!overlaps(rect, clip)) return;
    let patch = { rect: intersection(rect, clip), nodes: [node] };
    for (let at; (at = this.patches.findIndex((one) => overlaps(one.rect, patch.rect))) >= 0;) {
      const [other] = this.patches.splice(at, 1);
      patch = { rect: union([other.rect, patch.rect]), nodes: [...other.nodes, ...patch.nodes] };
    }
    this.patches.push(patch);
  }

  /**
   * @param {Element} node
   * @param {Rect} clip What its ancestors let show.
   * @param {boolean} boxesPainted An ancestor's box is in a patch, which would cover this one's.
   * @param {boolean} textPainted An ancestor has an effect.
   */
  read(node, clip, boxesPainted, textPainted) {
    const css = getComputedStyle(node);
    if (css.display === "none") return;
    const rect = node.getBoundingClientRect();
    const clips = css.overflow !== "visible" || /paint|strict|content/.test(css.contain);
    if (node.matches("svg, img, canvas")) {
      const spills = node.matches("svg") ? !clips || hasEffect(css) : /drop|blur/.test(css.filter);
      return this.patch(node, grown(rect, spills || css.boxShadow !== "none" ? REACH : 0), clip);
    }
    if (node instanceof HTMLAnchorElement && node.href)
      this.links.push({ rect, address: node.href });

    const effect = hasEffect(css);
    const decorated =
      node.hasAttribute("data-decorated") ||
      (css.display === "list-item" && css.listStyleType !== "none");
    const shown = css.visibility === "visible";
    const drawing = shown ? boxDrawing(css, rect) : "";
    const rounded = clips && css.borderRadius !== "0px";
    const needsBrowser =
      drawing === null ||
      (drawing &&
        (css.zIndex !== "auto" || !contains(clip, rect) || node.getClientRects().length > 1));
    if (decorated || needsBrowser || (drawing && (effect || boxesPainted))) {
      const spills =
        decorated ||
        css.filter !== "none" ||
        !/^none$|^[^,]*(\(.*\))?[^,]*inset$/.test(css.boxShadow);
      const outline =
        css.outlineStyle === "none"
          ? 0
          : parseFloat(css.outlineWidth) + parseFloat(css.outlineOffset);
      this.patch(node, grown(rect, spills ? REACH : Math.max(outline, 0)), clip);
    } else if (drawing) this.boxes.push({ node, rect, drawing });

    const inner = clips ? intersection(clip, rect) : clip;
    for (const child of node.childNodes) {
      if (child instanceof Element) {
        const painted = boxesPainted || effect || rounded || drawing === null;
        this.read(child, inner, painted, textPainted || effect);
      } else if (shown && child instanceof Text && child.data.trim()) {
        this.readText(child, node, css, inner, textPainted || effect);
      }
    }
  }

  /**
   * @param {Text} text
   * @param {Element} node Its parent.
   * @param {CSSStyleDeclaration} css
   * @param {Rect} clip
   * @param {boolean} painted
   */
  readText(text, node, css, clip, painted) {
    const own = [...node.childNodes].filter((child) => child instanceof Text);
    const read = own.map((one) => (one.data.trim() ? readWords(one, css, this.fonts) : null));
    // A patch has all of an element's own text or none of it.
    const hidden = painted || read.some((one) => one && !one.complete);
    this.text += wordsDrawing(read[own.indexOf(text)]?.words ?? [], hidden, this.fonts);
    const lines = hidden ? linesOf(text) : [];
    if (!lines.length) return;
    this.paintedText.add(node);
    const size = parseFloat(css.fontSize);
    const styled = css.textShadow !== "none" || parseFloat(css.webkitTextStrokeWidth);
    this.patch(
      node,
      styled ? grown(union(lines), REACH) : grown(union(lines), size / 8, size / 20),
      clip,
    );
  }

  /** Patches are drawn over boxes, so a box that belongs on top of one must become part of it. */
  mergeBoxesOverPatches() {
    const isUnder = (
      /** @type {Element} */ other,
      /** @type {Element} */ node,
      /** @type {Rect} */ rect,
    ) => !node.contains(other) && overlaps(other.getBoundingClientRect(), rect);
    for (let count = Infinity; this.boxes.length < count;) {
      count = this.boxes.length;
      this.boxes = this.boxes.filter(({ node, rect }) => {
        const covers = this.patches.some(
          (patch) =>
            overlaps(patch.rect, rect) && patch.nodes.some((other) => isUnder(other, node, rect)),
        );
        if (covers) this.patch(node, grown(rect, 2), this.bounds);
        return !covers;
      });
    }
  }
}
