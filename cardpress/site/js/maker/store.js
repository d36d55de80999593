// The page's one state. A part of the page asks for a step with `change`, and shows `state` when
// it hears of one.

import { onChangeElsewhere, recall, remember } from "../../../basics/js/storage.js";
import { findAll } from "../../../basics/js/dom.js";
import { classSize, rememberClassSize } from "../shared/class-size.js";
import { SITE } from "../shared/opening.js";
import { preferredPaper } from "../shared/paper-choice.js";
import { OF_THE_TEACHER, fieldsOf, firstState, isSame } from "./state/state.js";
import { update } from "./state/update.js";

/** @import { State } from "./state/state.js" */
/** @import { Detail, Step } from "./state/update.js" */
/** @typedef {(before: State, step: Step) => unknown} Listener */

/** After these there is something to save, and nothing to draw again. */
const QUIET_STEPS = ["keepVersion", "share", "takeNames", "saveApart"];

const TEACHERS_FIELDS = /** @type {(keyof typeof OF_THE_TEACHER)[]} */ (
  Object.keys(OF_THE_TEACHER)
);

/** Each is remembered under its own name. Other pages choose the paper and the class size too. */
const rememberedTeacher = () =>
  fieldsOf(OF_THE_TEACHER, {
    ...Object.fromEntries(TEACHERS_FIELDS.map((name) => [name, recall(name)])),
    paper: preferredPaper(),
    classSize: classSize(),
  });

const themes = findAll(document, "[name=theme]").map((radio) => `${radio.getAttribute("value")}`);

export let state = firstState({ seed: SITE.seed, themes }, rememberedTeacher());

/** @type {Listener[]} */
const listeners = [];

/**
 * @template {Step} Name
 * @param {Name} step
 * @param {Detail<Name>} [detail]
 */
export function change(step, detail) {
  const before = state;
  state = update(state, step, detail);
  for (const listener of listeners) listener(before, step);
}

/** For when something outside the state has changed, such as a picture on this device. */
export const redraw = () => change("set", {});

/** @param {Listener} listener */
export const onChange = (listener) => listeners.push(listener);

/**
 * Hears the changes that can alter what is printed.
 * @param {Listener} listener
 */
export const onEdit = (listener) =>
  onChange((before, step) => QUIET_STEPS.includes(step) || listener(before, step));

/**
 * Hears that another pack has been opened.
 * @param {() => unknown} listener
 */
export const onOpen = (listener) =>
  onEdit((before) => before.asOpened !== state.asOpened && listener());

/** Takes in what has been chosen on other pages. */
export function followTeacher() {
  const teacher = rememberedTeacher();
  if (!isSame(teacher, fieldsOf(OF_THE_TEACHER, state))) change("set", teacher);
}

onChange((before) => {
  for (const name of TEACHERS_FIELDS.filter((one) => state[one] !== before[one])) {
    if (name === "classSize") rememberClassSize(state.classSize);
    else remember(name, state[name]);
  }
});
onChangeElsewhere(followTeacher);
addEventListener("pageshow", ({ persisted }) => persisted && followTeacher());
