// Small helpers for building pages. Text only ever goes in as text.

/** The site's root, wherever it is published. What visitors have saved is filed under its path. */
export const ROOT = new URL("../../../", import.meta.url);

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {ParentNode} parent @param {string} selector */
export function find(parent, selector) {
  const node = parent.querySelector(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (node);
}

/** @param {string} id */
export const byId = (id) => find(document, `#${id}`);

/** @param {ParentNode} parent @param {string} selector */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @template {Node} T @param {T} node */
export const copy = (node) => /** @type {T} */ (node.cloneNode(true));

/**
 * Sets lengths in pixels.
 * @template {HTMLElement} T
 * @param {T} node
 * @param {Record<string, number>} lengths
 */
export function sized(node, lengths) {
  for (const [name, length] of Object.entries(lengths)) node.style.setProperty(name, `${length}px`);
  return node;
}

/**
 * Parses markup that the build has already cleaned: a theme's card or art.
 * @param {string} markup
 */
export function trusted(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/** The JSON in a script element. @param {string} id */
export const embedded = (id) => JSON.parse(find(document, `#${id}`).textContent ?? "");

/**
 * A copy of a <template>, without each data-if that is false and with each data-field filled.
 * @param {string} id
 * @param {Record<string, Node | string | number | boolean | null | undefined>} values
 */
export function fill(id, values) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, `#${id}`));
  const root = document.importNode(find(template.content, "*"), true);
  for (const node of findAll(root, "[data-if]")) if (!values[node.dataset.if ?? ""]) node.remove();
  for (const node of findAll(root, "[data-field]")) {
    const value = values[node.dataset.field ?? ""] ?? "";
    node.append(value instanceof Node ? value : String(value));
  }
  return root;
}

/**
 * Lays `node` out unseen and at its true size while `measure` runs.
 * @template T
 * @param {HTMLElement} node
 * @param {() => T} measure
 */
export function measureUnseen(node, measure) {
  const stage = document.body.appendChild(element("div", "stage", node));
  try {
    return measure();
  } finally {
    node.remove();
    stage.remove();
  }
}

/**
 * Replaces the stylesheet of that name.
 * @param {string} name
 * @param {string} css
 */
export function setStyle(name, css) {
  const id = `style-${name}`;
  const style = document.getElementById(id) ?? document.head.appendChild(element("style"));
  style.id = id;
  if (style.textContent !== css) style.textContent = css;
}

/**
 * Whether the visitor has set a control. On a slow connection they can do so before any script
 * runs, and a script must then not put its own first value there.
 * @param {Element} control An input or a select.
 */
export function wasChosen(control) {
  if (control instanceof HTMLSelectElement) {
    const usual = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex !== Math.max(usual, 0);
  }
  const { type, value, defaultValue, checked, defaultChecked } = /** @type {HTMLInputElement} */ (
    control
  );
  if (type !== "radio") return value !== defaultValue;
  // The button that was checked to begin with can be chosen too.
  return checked && (!defaultChecked || control.matches(":is(:focus, :user-valid)"));
}
