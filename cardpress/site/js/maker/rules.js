// The controls for one game's rules: what wins, the prize, the draw, places and length.

import { isRandomDraw } from "../../../packs/js/model.js";
import { withStages } from "../../../game/js/stages.js";
import { t } from "../../../messages/js/messages.js";
import { isAuto, withAutoPattern } from "../../../packs/js/draft/auto-pattern.js";
import DECLARED from "../../../packs/js/declared.js";
import { accepts } from "../../../packs/js/draft/keys.js";
import { clean } from "../../../packs/js/text.js";
import { find } from "../../../basics/js/dom.js";
import { ruleIn, stagesChange, stagesIn } from "../shared/draft-rules.js";
import { byId } from "../shared/forms.js";
import { StagesField } from "../shared/patterns/picker.js";

/** @import { Draft } from "../../../packs/js/draft/draft.js" */
/** @import { Pack } from "../../../packs/js/model.js" */

const FIRST_EXACT_LENGTH = 15;

/** An input or a select. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Leaves alone a box that says the same, since someone may be typing in it.
 * @param {string} id
 * @param {unknown} value
 */
export function fill(id, value) {
  if (clean(field(id).value) !== `${value}`) field(id).value = `${value}`;
}

export class RulesFields {
  /** @param {(change: Draft) => void} change Called before the form hears of the input. */
  constructor(change) {
    this.stages = new StagesField(byId("rule-stages"));
    this.drawn = "";
    /** @type {Record<string, (value: string) => Draft>} */
    const changes = {
      "rule-stages": () => stagesChange(this.stages.stages),
      "rule-prize": (prize) => ({ prize: clean(prize) }),
      "rule-draw": (draw) => ({ draw }),
      "rule-places": (places) => ({ places: Number(places) }),
      "rule-length": (length) => ({ length: length === "exact" ? FIRST_EXACT_LENGTH : length }),
      "rule-call": (call) =>
        accepts(DECLARED.settings.length, call) ? { length: Number(call) } : Object(),
    };
    for (const [id, changeFor] of Object.entries(changes)) {
      byId(id).addEventListener("input", () => change(changeFor(field(id).value)));
    }
    byId("rule-choose").addEventListener("click", () => {
      change({ pattern: "auto", stages: "" });
      byId("rule-choose").dispatchEvent(new Event("input", { bubbles: true }));
    });
    // A number that could not be used gives way to the one in force.
    this.call = "";
    byId("rule-call").addEventListener("blur", () => fill("rule-call", this.call));
  }

  /** Unfolds the rules that are not the usual ones. @param {Draft} rules */
  reveal(rules) {
    if (["prize", "draw", "places", "length"].some((name) => name in rules)) {
      byId("more-rules").setAttribute("open", "");
    }
  }

  /** @param {Draft} rules @param {Pack | null} pack For its grid, once that is known. */
  show(rules, pack) {
    const [prize, draw, places, length] = ["prize", "draw", "places", "length"].map((name) =>
      ruleIn(rules, name),
    );
    const exact = typeof length === "number";
    fill("rule-prize", prize);
    fill("rule-draw", draw);
    fill("rule-places", places);
    fill("rule-length", exact ? "exact" : length);
    this.call = exact ? `${length}` : "";
    if (document.activeElement !== byId("rule-call")) fill("rule-call", this.call);
    byId("exact-length").hidden = !exact;
    const automatic = t("rules-draw-auto", { draw: prize ? "random" : "planned" });
    find(byId("rule-draw"), "[value=auto]").textContent = automatic;
    for (const id of ["rule-length", "rule-call"])
      field(id).disabled = isRandomDraw({ draw, prize });
    if (pack) this.showStages(pack, stagesIn(rules, pack));
    const isNamed = Boolean(rules.stages) || (rules.pattern ?? "auto") !== "auto";
    byId("rule-chosen").hidden = isNamed || !pack || !isAuto(pack);
    byId("rule-choose").hidden = !isNamed || !pack || withAutoPattern(pack).autoPattern === "line";
  }

  /**
   * Drawn again only after a change, so that its buttons keep the focus.
   * @param {Pack} pack
   * @param {Pack["stages"]} stages
   */
  showStages(pack, stages) {
    const drawn = JSON.stringify([pack.kind, pack.rows, pack.columns, pack.free, stages]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const { node } = this.stages;
    const focused = [...node.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
    this.stages.set(withStages(pack, stages), stages);
    node.querySelectorAll("button")[focused]?.focus();
  }
}
