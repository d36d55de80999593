// A button for each refusal: it mends the pack where one change will, and otherwise goes to the cause.

import { t } from "../../../messages/js/messages.js";
import { camelCase } from "../../../packs/js/draft/keys.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { settle } from "../../../packs/js/draft/settle.js";
import { find } from "../../../basics/js/dom.js";
import { button } from "../../../basics/js/buttons.js";
import { stagesChange } from "../shared/draft-rules.js";
import { byId } from "../shared/forms.js";
import { settingName } from "./carried.js";
import { undoable } from "./notice.js";
import { namedPattern } from "../shared/patterns/choices.js";

/** @import { MakerForm } from "./form.js" */
/** @typedef {Refusal & {key?: string, line?: number, round?: number}} Problem */
/** @typedef {[label: string, values: Record<string, unknown>]} Change */

/** @type {() => Change} */
const oneWinner = () => [t("fix-one-winner"), { party: false }];

/** The change to the form that answers a refusal, by its code.
 * @type {Record<string, (facts: any, form: MakerForm, key: string) => Change | null>} */
const CHANGES = {
  "pack-too-few-or-smaller": ({ smaller }) => [t("fix-grid", { grid: smaller }), { grid: smaller }],
  "pack-no-center": () => [t("fix-no-free"), { free: "auto", freeText: "" }],
  "pack-free-text": ({ text }) => [t("fix-value", { value: `${text}!` }), { freeText: `${text}!` }],
  "pack-header-length": () => [t("fix-header"), { header: "" }],
  "pack-uneven-columns": (_, { kind }) => [t("fix-any-column"), { [`${kind}.by_column`]: false }],
  "pack-backwards": (_, form) => {
    const [from, to] = [`${form.kind}.from`, `${form.kind}.to`];
    return [t("fix-swap"), { [from]: form.text(to), [to]: form.text(from) }];
  },
  "pack-wrong-number": ({ low, high }, form, key) => {
    const control = controlFor(key);
    if (!form.control(control)) return null;
    const value = Math.min(Math.max(Math.round(form.number(control)) || low, low), high);
    return [t("fix-value", { value: `${value}` }), { [control]: value }];
  },
  "game-too-few-layouts": ({ layouts }) => [t("fix-cards", { cards: layouts }), { cards: layouts }],
  "game-everyone-wins-impossible": oneWinner,
  "game-everyone-wins-too-few": oneWinner,
  "rules-everyone-wins-rounds": oneWinner,
  "making-everyone-wins-no-games": () => [t("fix-one-game"), { games: 1 }],
  "rules-not-blank": () => [t("fix-not-blank"), { blank: false }],
  "printing-too-small-here": ({ perPage }) => [t("fix-per-page", { perPage }), { perPage }],
};
/** The same for a game's rules, where the change is to the pack's keys or to a round's.
 * @type {Record<string, (facts: any) => [label: string, change: import("../../../packs/js/draft/draft.js").Draft]>} */
const RULE_CHANGES = {
  "game-length-impossible": ({ asked, shortest, longest }) => {
    const length = Math.min(Math.max(asked, shortest), longest);
    return [t("rules-fix-length", { call: length }), { length }];
  },
  "game-pattern-unsuited": () => [t("rules-fix-pattern"), stagesChange([namedPattern("line")])],
};
/** A new grid can bring these on, and their changes follow unasked. */
const KNOCK_ONS = ["pack-no-center", "pack-header-length"];

/** @param {string} key */
const controlFor = (key) => (key.includes(".") ? key : camelCase(key));

/** @param {MakerForm} form */
function mendKnockOns(form) {
  for (const code of KNOCK_ONS) {
    try {
      settle(form.read());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === code) form.set(CHANGES[code](error.facts, form, "")?.[1] ?? {});
    }
  }
}

/** @param {MakerForm} form @param {Change} change */
const changeButton = (form, [label, values]) =>
  button(label, "button small", () =>
    undoable(form, t("fix-done"), () => {
      form.set(values);
      mendKnockOns(form);
    }),
  );

/** @param {HTMLElement} control */
function goTo(control) {
  control.closest("details")?.setAttribute("open", "");
  control.scrollIntoView({ block: "center" });
  control.focus({ preventScroll: true });
}

/**
 * Selects a line of the list.
 * @param {MakerForm} form
 * @param {number} line From 1.
 */
export function goToLine(form, line) {
  const box = form.control("words");
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).join("\n").length + (line > 1 ? 1 : 0);
  goTo(box);
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

/**
 * @param {MakerForm} form
 * @param {Problem} problem
 * @param {import("./rounds.js").RoundsEditor} rounds
 */
export function fixButton(form, { code, facts, key = "", line, round = 0 }, rounds) {
  const change = CHANGES[code]?.(facts, form, key);
  if (change) return changeButton(form, change);
  const offer = (/** @type {string} */ label, /** @type {() => void} */ run) =>
    button(label, "button small", run);
  if (code in RULE_CHANGES) {
    const [label, rules] = RULE_CHANGES[code](facts);
    const mend = () => form.changeRules(round, rules);
    return offer(label, () => undoable(form, t("fix-done"), mend));
  }
  if (["stages", "rounds"].includes(key)) {
    return offer(t("fix-show"), () => {
      rounds.choose(round);
      goTo(find(byId("rule-stages"), "button"));
    });
  }
  if (code === "pictures-missing")
    return offer(t("pictures-add"), () => byId("add-photos").click());
  if (["site-not-loaded", "printing-no-font"].includes(code)) {
    return offer(t("fix-again"), () => form.switched());
  }
  const [setting] = key.split(".");
  if (form.carried().includes(setting)) {
    const remove = () => undoable(form, t("fix-done"), () => form.drop(setting));
    return offer(t("fix-remove", { label: settingName(setting) }), remove);
  }
  const lines = form.control("words").value.split("\n");
  const at = line || (facts.text ? lines.findIndex((one) => one.includes(`${facts.text}`)) + 1 : 0);
  if (at) return offer(t("fix-line", { line: `${at}` }), () => goToLine(form, at));
  const control = [
    form.control(controlFor(key)),
    form.node.querySelector("[data-kind]:not([hidden]) [name]"),
  ]
    .map((found) => (found instanceof RadioNodeList ? found[0] : found))
    .find((found) => found instanceof HTMLElement);
  return offer(t("fix-show"), () => goTo(control ?? byId("preview")));
}
