// Word's equations as text on one line. Twin of packs/lists/formats/office/equations.py.

import { strip } from "../../counting.js";
import { matches } from "../../dialects.js";
import { offTheLine } from "../raised.js";
import { isOn } from "./word-styles.js";
import { attribute, children, find } from "./xml.js";

// Becomes a space where a digit or a letter would touch. See the rewrite `word_paragraph`.
const APART = "\u2063";
const LONGEST_SETTING = 5;
const ROOTS = new Map(Object.entries({ 2: "√", 3: "∛", 4: "∜" }));

/**
 * Such as 1/2, x², √2 or (a+b)/2.
 * @param {Element} element
 * @returns {string}
 */
export function linear(element) {
  const kind = element.localName;
  if (kind === "t") return element.textContent ?? "";
  if (/^(del|moveFrom|.*Pr)$/.test(kind) || isOn([element], "rPr/vanish")) return "";
  const texts = children(element).map((child) => ({ name: child.localName, text: linear(child) }));
  const items = texts.filter(({ name }) => name === "e" || name === "mr").map(({ text }) => text);
  const part = (/** @type {string} */ name) =>
    strip(texts.findLast((one) => one.name === name)?.text ?? "", ` ${APART}`);
  const sign = (/** @type {string} */ name, usual = "") => {
    const found = find(element, `${kind}Pr/${name}`);
    return found ? attribute(found, "val", "on").slice(0, LONGEST_SETTING) : usual;
  };

  const whole = texts.map(({ text }) => text).join("");
  if (find(element, `${kind}Pr/ctrlPr/del`)) return whole;
  const base = part("e");
  const scripts = script(part("sub"), "subscript") + script(part("sup"), "superscript");
  switch (kind) {
    case "f":
      if (sign("type") === "noBar") return `${part("num")}, ${part("den")}`;
      return `${APART}${term(part("num"))}/${term(part("den"))}${APART}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return (/[/√]/.test(base) ? term(base) : base) + scripts;
    case "sPre":
      return APART + scripts + base;
    case "rad":
      return (
        (ROOTS.get(part("deg")) ?? `${script(part("deg"), "superscript")}√`) + term(base) + APART
      );
    case "d":
      return sign("begChr", "(") + items.join(sign("sepChr", "|")) + sign("endChr", ")");
    case "nary":
      return `${sign("chr", "∫")}${scripts} ${base}`;
    case "func":
      return `${APART}${part("fName")}${base.startsWith("(") ? "" : " "}${base}`;
    case "limLow":
    case "limUpp":
      return base + script(part("lim"), kind === "limLow" ? "subscript" : "superscript");
    case "acc":
    case "bar": {
      const accent = sign("chr", kind === "acc" ? "\u0302" : "\u0305");
      return base.length < 10 ? [...base].map((one) => one + accent).join("") : base + accent;
    }
    case "m":
    case "eqArr":
    case "mr":
      return items.join(kind === "mr" ? ", " : "; ");
    case "phant":
      return ["0", "off", "false"].includes(sign("show")) ? "" : whole;
  }
  return whole;
}

/** @param {string} text */
const term = (text) => (matches("one_term")(text) ? text : `(${text})`);

/**
 * @param {string} text
 * @param {string} position
 */
function script(text, position) {
  if (["", "°", "∘", "′", "'"].includes(text)) return text.replace("∘", "°");
  const written = offTheLine(text, position);
  return written.endsWith(text) ? written + APART : written;
}
