// Finds elements and attributes in any namespace, since those of Strict files differ.

/**
 * The elements at a path of names, such as "pPr/numPr".
 * @param {Element} parent
 * @param {string} path
 */
export const findAll = (parent, path) =>
  path
    .split("/")
    .reduce(
      (found, name) => found.flatMap(children).filter((child) => child.localName === name),
      [parent],
    );

/**
 * @param {Element} parent
 * @param {string} path
 * @returns {Element | undefined}
 */
export const find = (parent, path) => findAll(parent, path)[0];

/**
 * Several times as fast as copying `parent.children`.
 * @param {Element} parent
 */
export function children(parent) {
  const found = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    found.push(child);
  return found;
}

/**
 * @param {Element} parent
 * @param {string} name
 */
export const descendants = (parent, name) => [...parent.getElementsByTagNameNS("*", name)];

/**
 * @param {Element | undefined} element
 * @param {string} name
 */
export function attribute(element, name, absent = "") {
  const full = element?.getAttributeNames().find((one) => `:${one}`.endsWith(`:${name}`));
  return (full && element?.getAttribute(full)) ?? absent;
}

/**
 * An attribute of the first element at a path, or "".
 * @param {Element | undefined} element
 * @param {string} path
 */
export const valueAt = (element, path, name = "val") =>
  attribute(element && find(element, path), name);
