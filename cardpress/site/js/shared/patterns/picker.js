// Choosing what wins, from pictures or by drawing it. A page that uses this loads css/patterns.css.

import { t } from "../../../../messages/js/messages.js";
import { freeSquare, range } from "../../../../packs/js/model.js";
import { element } from "../../../../basics/js/dom.js";
import { button } from "../../../../basics/js/buttons.js";
import { showDialog } from "../../../../basics/js/dialogs.js";
import {
  allowsAnyPattern,
  arePlayable,
  describePattern,
  drawnPattern,
  isSamePattern,
  patternChoices,
} from "./choices.js";
import { patternPicture, shapesOf } from "./picture.js";

/** @import { Pack } from "../../../../packs/js/model.js" */
/** @import { Pattern } from "./choices.js" */

/** @param {Pack} pack @param {Pattern} pattern @param {() => unknown} action */
export function patternButton(pack, pattern, action) {
  const { label, goal } = describePattern(pack, pattern);
  // In the maker, the grid can change under a pattern that was chosen.
  const picture = arePlayable(pack, [pattern]) ? patternPicture(pack, pattern) : "";
  const node = button("", "pattern", action);
  node.append(picture, element("span", "", label));
  return Object.assign(node, { title: goal });
}

/**
 * A grid whose squares are switched on and off.
 * @param {Pack} pack
 * @param {Pattern | null} start
 * @param {(drawn: Pattern) => void} answer
 */
function drawingGrid(pack, start, answer) {
  const covered = new Set(
    start?.shapes.length && arePlayable(pack, [start]) ? shapesOf(pack, start)[0] : [],
  );
  const drawn = () =>
    drawnPattern(
      range(0, pack.rows).map((row) =>
        range(0, pack.columns)
          .map((column) => (covered.has(row * pack.columns + column) ? "x" : "."))
          .join(""),
      ),
    );
  const use = button(t("pattern-use-drawing"), "button primary", () => answer(drawn()));
  const squares = range(0, pack.rows * pack.columns).map((square) => {
    const toggle = () => {
      if (!covered.delete(square)) covered.add(square);
      update();
    };
    const node = button("", square === freeSquare(pack) ? "free-square" : "", toggle);
    const [row, column] = [Math.floor(square / pack.columns) + 1, (square % pack.columns) + 1];
    node.setAttribute("aria-label", t("pattern-square", { row, column }));
    return node;
  });
  function update() {
    squares.forEach((node, square) => node.setAttribute("aria-pressed", `${covered.has(square)}`));
    use.toggleAttribute("disabled", !arePlayable(pack, [drawn()]));
  }
  update();
  const grid = element("div", "drawing-grid", ...squares);
  grid.style.setProperty("--columns", `${pack.columns}`);
  const summary = element("summary", "", t("pattern-draw"));
  return Object.assign(element("details", "", summary, grid, use), { open: covered.size > 0 });
}

/**
 * Opens the picker. The pattern that was chosen, or null.
 * @param {Pack} pack
 * @param {Pattern | null} current
 * @param {(pattern: Pattern) => boolean} offered
 * @returns {Promise<Pattern | null>}
 */
export function choosePattern(pack, current, offered = () => true) {
  const contents = (/** @type {(pattern: Pattern) => void} */ answer) => {
    const choices = patternChoices(pack)
      .filter((pattern) => arePlayable(pack, [pattern]) && offered(pattern))
      .map((pattern) => {
        const node = patternButton(pack, pattern, () => answer(pattern));
        if (current && isSamePattern(pattern, current)) node.setAttribute("aria-current", "true");
        return node;
      });
    const drawing = allowsAnyPattern(pack) ? [drawingGrid(pack, current, answer)] : [];
    return [...drawing, element("div", "pattern-choices", ...choices)];
  };
  return showDialog(t("pattern-choose"), t("pattern-cancel"), contents, "roomy");
}

/** A form's control for one pattern, or for several that are won in turn. It fires "input". */
export class StagesField {
  /** @param {HTMLElement} node An empty element. */
  constructor(node) {
    this.node = node;
    /** @type {Pattern[]} */
    this.stages = [];
    node.classList.add("stages-field");
  }

  /** @param {Pack} pack @param {Pattern[]} stages */
  set(pack, stages) {
    this.stages = stages;
    /**
     * Puts a pattern at `index`, or with none removes that stage.
     * @param {number} index
     * @param {Pattern[]} patterns
     */
    const replace = (index, ...patterns) => {
      this.set(pack, [...stages.slice(0, index), ...patterns, ...stages.slice(index + 1)]);
      const buttons = this.node.querySelectorAll("button.pattern");
      /** @type {HTMLElement} */ (buttons[index] ?? buttons[0]).focus();
      this.node.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const canFollow = (/** @type {Pattern} */ pattern) => arePlayable(pack, [...stages, pattern]);
    const choose = async (/** @type {number} */ index) => {
      const current = stages[index] ?? null;
      const pattern = await choosePattern(pack, current, current ? undefined : canFollow);
      if (pattern) replace(index, pattern);
    };
    const nodes = stages.map((pattern, index) => {
      const node = element(
        "span",
        "",
        patternButton(pack, pattern, () => choose(index)),
      );
      if (stages.length > 1) {
        const remove = node.appendChild(button("×", "remove-stage", () => replace(index)));
        remove.ariaLabel = t("pattern-remove", { pattern: describePattern(pack, pattern).label });
      }
      return node;
    });
    if (patternChoices(pack).some(canFollow)) {
      nodes.push(button(t("pattern-add-stage"), "link", () => choose(stages.length)));
    }
    this.node.replaceChildren(...nodes);
  }
}
