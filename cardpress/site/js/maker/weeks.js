// Offers a list's weeks: any one, a review of several, or the next.

import { byId } from "../../../basics/js/dom.js";
import { t } from "../../../messages/js/messages.js";
import { clearReports } from "./notice.js";
import { onPreview } from "./preview.js";
import { startWith } from "./saving/open-pack.js";
import { weeksOnOffer } from "./state/year.js";
import { state } from "./store.js";

const [weekMenu, reviewMenu] = /** @type {HTMLSelectElement[]} */ (
  ["week", "review"].map((id) => byId(id))
);
const next = byId("next-week");

/**
 * @param {HTMLSelectElement} menu
 * @param {string[][]} choices Each one's label and value.
 * @param {string} value
 */
function fill(menu, choices, value) {
  const shown = [...menu.options].map((one) => [one.textContent, one.value]);
  // Replacing the options would close an open menu.
  if (`${shown}` !== `${choices}`)
    menu.replaceChildren(...choices.map(([label, at]) => new Option(label, at)));
  menu.value = value;
}

function showWeeks() {
  const offer = weeksOnOffer(state);
  byId("weeks").hidden = !offer;
  if (!offer) return;
  const { from = -1, to = -1 } = offer.taken ?? {};
  const choices = offer.weeks.map(({ label }, at) => [label, `${at}`]);
  const all = offer.taken ? [] : [[t("making-all-weeks", { count: choices.length }), "-1"]];
  fill(weekMenu, [...all, ...choices], `${to}`);
  fill(
    reviewMenu,
    [[t("making-no-review"), ""], ...choices.slice(0, Math.max(to, 0))],
    from < to ? `${from}` : "",
  );
  byId("review-field").hidden = !offer.taken;
  reviewMenu.disabled = to < 1;
  const name = offer.weeks[to + 1]?.name ?? "";
  if (!name && next.matches(":focus")) weekMenu.focus();
  next.hidden = !name;
  next.textContent = t(offer.taken ? "making-next-week" : "making-first-week", { name });
}

/** @param {number} to */
function take(to, from = to) {
  clearReports();
  startWith("takeWeeks", { from, to });
  showWeeks();
}

weekMenu.addEventListener("input", () => take(Number(weekMenu.value)));
reviewMenu.addEventListener("input", () =>
  take(Number(weekMenu.value), Number(reviewMenu.value || weekMenu.value)),
);
next.addEventListener("click", () => take((weeksOnOffer(state)?.taken?.to ?? -1) + 1));
onPreview(showWeeks);
