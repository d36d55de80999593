// In print, Firefox measures cqw, cqh and the like against the page instead of their container.
// A card never changes size, so whatever depends on them is measured once and written in pixels.

import { findAll, setStyle } from "../../../basics/js/dom.js";

const CONTAINER_UNIT = /\dcq(w|h|i|b|min|max)\b/i;
const PSEUDO_ELEMENT = /::?(before|after)$/;
/** A comma that separates selectors, unlike one inside :is(). */
const OUTER_COMMA = /,(?![^(]*\))/;

/** @typedef {{style: CSSStyleDeclaration, selectorText?: string, node?: HTMLElement}} Declarations */

/** @param {CSSRuleList} rules @returns {CSSStyleRule[]} */
const styleRules = (rules) =>
  [...rules].flatMap((rule) =>
    rule instanceof CSSStyleRule
      ? rule
      : styleRules(/** @type {CSSGroupingRule} */ (rule).cssRules),
  );

/**
 * A test for CSS that uses a container unit, itself or through variables.
 * @param {Declarations[]} all
 */
function dependenceTest(all) {
  const variables = new Set();
  const depends = (/** @type {string} */ css) =>
    CONTAINER_UNIT.test(css) ||
    [...css.matchAll(/var\(\s*(--[^\s,)]+)/gi)].some(([, name]) => variables.has(name));
  const defined = all.flatMap(({ style }) =>
    [...style].flatMap((name) =>
      name.startsWith("--") ? [[name, style.getPropertyValue(name)]] : [],
    ),
  );
  for (let known = -1; known < variables.size;) {
    known = variables.size;
    for (const [name, value] of defined) if (depends(value)) variables.add(name);
  }
  return depends;
}

/**
 * The elements that some declarations apply to, each with "before", "after" or "".
 * @param {HTMLElement} root
 * @param {Declarations} declarations
 */
function targets(root, { node, selectorText = "" }) {
  if (node) return [{ node, pseudo: "" }];
  // Brackets inside brackets can hide where one selector ends.
  const parts = selectorText.split(OUTER_COMMA);
  const selectors = parts.every((part) => CSS.supports(`selector(${part})`))
    ? parts
    : [selectorText];
  return selectors.flatMap((selector) => {
    const pseudo = selector.match(PSEUDO_ELEMENT)?.[1] ?? "";
    const owner = selector.replace(/ (?=::)/, " *").replace(PSEUDO_ELEMENT, "");
    return findAll(root, owner).map((node) => ({ node, pseudo }));
  });
}

/**
 * @param {HTMLElement} root Laid out, in the document.
 * @param {string} css The stylesheet that styles it.
 */
export function pinContainerUnits(root, css) {
  const inline = findAll(root, "[style]").map((node) => ({ node, style: node.style }));
  if (![css, ...inline.map(({ style }) => style.cssText)].some((s) => CONTAINER_UNIT.test(s)))
    return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const all = [...styleRules(sheet.cssRules), ...inline];
  const depends = dependenceTest(all);

  const pins = all.flatMap((declarations) => {
    const { style } = declarations;
    if (!depends(style.cssText)) return [];
    // The parts of a shorthand that holds a variable have no value of their own to look at.
    const names = [...style].filter(
      (name) => !name.startsWith("--") && depends(style.getPropertyValue(name) || style.cssText),
    );
    return targets(root, declarations).flatMap(({ node, pseudo }) => {
      const computed = getComputedStyle(node, pseudo && `::${pseudo}`);
      return names.map((name) => ({ node, pseudo, name, value: computed.getPropertyValue(name) }));
    });
  });
  for (const { node, pseudo, name, value } of pins) {
    if (!pseudo) node.style.setProperty(name, value);
    else {
      // ::before and ::after have no style attribute, so they read a variable from their element's.
      const pin = `pinned-${pseudo}-${name}`;
      node.classList.add(pin);
      node.style.setProperty(`--${pin}`, value);
      setStyle(pin, `.${pin}::${pseudo} { ${name}: var(--${pin}) }`);
    }
  }
}
