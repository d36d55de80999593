// The maker's list of rounds. The chosen one holds the controls for its rules, and is previewed.

import { t } from "../../../messages/js/messages.js";
import DECLARED from "../../../packs/js/declared.js";
import { defaultsFor } from "../../../packs/js/draft/draft.js";
import { clean } from "../../../packs/js/text.js";
import { element } from "../../../basics/js/dom.js";
import { button } from "../../../basics/js/buttons.js";
import {
  roundsIn,
  ruleIn,
  rulesOf,
  stagesIn,
  withRounds,
  withRoundsInOrder,
} from "../shared/draft-rules.js";
import { byId } from "../shared/forms.js";
import { undoable } from "./notice.js";
import { RulesFields, field, fill } from "./rules.js";
import { arePlayable, describePattern } from "../shared/patterns/choices.js";
import { patternPicture } from "../shared/patterns/picture.js";

/** @import { Draft } from "../../../packs/js/draft/draft.js" */
/** @import { Pack } from "../../../packs/js/model.js" */

/**
 * Moving an element takes the focus from it, so one that is in place stays.
 * @param {HTMLElement} node
 * @param {Element} parent
 */
function keepIn(node, parent) {
  if (node.parentElement !== parent) parent.append(node);
}

export class RoundsEditor {
  /** @param {import("./form.js").MakerForm} form @param {() => unknown} onChoose */
  constructor(form, onChoose) {
    this.form = form;
    this.onChoose = onChoose;
    /** The index of the round that is being edited. */
    this.chosen = 0;
    /** The pack as last settled, whose grid the patterns are drawn on. @type {Pack | null} */
    this.pack = null;
    this.editor = byId("round-editor");
    this.rules = new RulesFields((change) => form.changeRules(this.chosen, change));
    for (const name of ["title", "color"]) {
      const control = field(`round-${name}`);
      control.addEventListener("input", () =>
        form.changeRules(this.chosen, { [name]: clean(control.value) }),
      );
    }
    byId("add-round").addEventListener("click", () => this.add());
    byId("round-earlier").addEventListener("click", () => this.move(-1));
    byId("round-later").addEventListener("click", () => this.move(1));
    byId("round-remove").addEventListener("click", () => this.remove());
    form.onChange(() => this.show());
    form.node.addEventListener("switched", () => this.reveal());
  }

  get rounds() {
    return roundsIn(this.form.opened);
  }

  /** The one game so far becomes the first round. */
  add() {
    const { form, rounds } = this;
    const all = [...(rounds.length ? rounds : [rulesOf(form.opened)]), {}];
    this.chosen = rounds.length;
    form.setOpened(withRounds(form.opened, all));
    form.changed();
    this.reveal();
    byId("round-title").focus();
  }

  /** @param {number} step */
  move(step) {
    const { form } = this;
    const order = [...this.rounds.keys()];
    order.splice(this.chosen + step, 0, ...order.splice(this.chosen, 1));
    this.chosen += step;
    form.setOpened(withRoundsInOrder(form.opened, order));
    form.changed();
    const pressed = field(step < 0 ? "round-earlier" : "round-later");
    (pressed.disabled ? this.row() : pressed)?.focus();
  }

  remove() {
    const { form, chosen } = this;
    const kept = [...this.rounds.keys()].filter((index) => index !== chosen);
    undoable(form, t("rules-round-removed", { number: chosen + 1 }), () =>
      form.setOpened(withRoundsInOrder(form.opened, kept)),
    );
    (this.row() ?? byId("add-round")).focus();
  }

  /** @param {number} index */
  choose(index) {
    this.chosen = index;
    this.show();
    this.reveal();
    this.row()?.scrollIntoView({ block: "nearest" });
    this.onChoose();
  }

  /** The chosen round's button. */
  row() {
    return byId("rounds").children[this.chosen]?.querySelector("button");
  }

  /** Unfolds what the pack has. */
  reveal() {
    const { rounds } = this;
    this.rules.reveal(rounds[this.chosen] ?? this.form.opened);
    if (!rounds.length) return;
    for (const id of ["evening", "more-rules"]) byId(id).setAttribute("open", "");
  }

  show(pack = this.pack) {
    this.pack = pack;
    const { rounds, editor } = this;
    const list = byId("rounds");
    this.chosen = Math.max(Math.min(this.chosen, rounds.length - 1), 0);
    const round = rounds[this.chosen];
    while (list.children.length < rounds.length) {
      const index = list.children.length;
      const row = button("", "round-row", () => this.choose(index));
      list.append(element("li", "", row));
    }
    keepIn(editor, round ? list.children[this.chosen] : byId("evening"));
    keepIn(byId("rules"), byId(round ? "round-rules" : "one-game"));
    for (const spare of [...list.children].slice(rounds.length)) spare.remove();
    rounds.forEach((one, index) => this.showRow(one, index));
    editor.hidden = byId("collate").hidden = !round;
    byId("add-round").textContent = t(round ? "rules-add-round" : "rules-start-rounds");
    field("add-round").disabled = rounds.length >= DECLARED.limits.ROUNDS;
    const { length } = defaultsFor(this.form.kind);
    this.rules.show({ length, ...(round ?? this.form.opened) }, pack);
    if (!round) return;
    const color = ruleIn(round, "color");
    const own = color.startsWith("#") ? color : "";
    Object.assign(byId("round-own-color"), { value: own, textContent: own, hidden: !own });
    fill("round-color", color);
    fill("round-title", ruleIn(round, "title"));
    field("round-title").placeholder = t("round-number", { number: this.chosen + 1 });
    field("round-earlier").disabled = this.chosen === 0;
    field("round-later").disabled = this.chosen === rounds.length - 1;
  }

  /** @param {Draft} round @param {number} index */
  showRow(round, index) {
    const { pack } = this;
    const { colors, roundColors } = DECLARED;
    const item = /** @type {HTMLElement} */ (byId("rounds").children[index]);
    const color =
      ruleIn(round, "color") || this.form.text("color") || roundColors[index % roundColors.length];
    item.style.setProperty("--round", colors[color] ?? color);
    const stages = pack ? stagesIn(round, pack) : [];
    const names = pack ? stages.map((stage) => describePattern(pack, stage).label) : [];
    const pictures = stages.flatMap((stage) =>
      pack && arePlayable(pack, [stage]) ? [patternPicture(pack, stage)] : [],
    );
    const title = ruleIn(round, "title") || t("round-number", { number: index + 1 });
    const about = [...names, ruleIn(round, "prize")].filter(Boolean).join(" · ");
    const words = element("span", "", element("strong", "", title), element("small", "", about));
    const row = item.children[0];
    row.replaceChildren(element("b", "", `${index + 1}`), words, ...pictures);
    row.ariaCurrent = `${index === this.chosen}`;
  }
}
