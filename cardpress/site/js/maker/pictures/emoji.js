// “Find emoji”: a search whose results go into the list.

import { byId } from "../../../../basics/js/dom.js";
import { t } from "../../../../messages/js/messages.js";
import { splitPicture } from "../../../../packs/js/lists/emoji.js";
import { notoAddress } from "../../../../printing/js/card/noto.js";
import { searchEmoji } from "./emoji-search.js";
import { button } from "../../../../basics/js/buttons.js";
import { attempt, tell } from "../../shared/forms.js";
import { control } from "../controls.js";
import { textOf } from "../state/drafts.js";
import { change, state } from "../store.js";

const MOST_RESULTS = 40;

/**
 * A line that is just the word searched for gets the picture. Otherwise it starts a new line.
 * @param {string} query
 * @param {{picture: string, name: string}} found
 */
function addToList(query, { picture, name }) {
  const lines = state.listText.trim() ? state.listText.trimEnd().split("\n") : [];
  const at = lines.findIndex((line) => line.split("|")[0].trim().toLowerCase() === query);
  if (at >= 0 && !splitPicture(lines[at])[1]) lines[at] = `${picture} ${lines[at].trim()}`;
  else lines.push(`${picture} ${name}`);
  const listText = `${lines.join("\n")}\n`;
  // Never a new list, however short the list is.
  change("set", { listText, fullList: listText });
  if (at < 0) control("words").scrollTop = control("words").scrollHeight;
  return at < 0
    ? t("pictures-emoji-added", { emoji: picture, name })
    : t("pictures-emoji-given", { emoji: picture, text: query });
}

/**
 * The device's own emoji stays if Noto's does not arrive.
 * @param {HTMLElement} choice
 * @param {string} emoji
 */
function showAsOnCards(choice, emoji) {
  const src = notoAddress(emoji);
  if (!src.endsWith(".svg")) return;
  const image = Object.assign(new Image(32, 32), { alt: "", src });
  image.onerror = () => choice.replaceChildren(emoji);
  choice.replaceChildren(image);
}

const [panel, status] = [byId("emoji"), byId("emoji-status")];
const field = /** @type {HTMLInputElement} */ (byId("emoji-query"));
byId("find-emoji").addEventListener("click", () => {
  panel.hidden = !panel.hidden;
  byId("find-emoji").setAttribute("aria-expanded", `${!panel.hidden}`);
  if (!panel.hidden) field.focus();
});
field.addEventListener("input", () => {
  const typed = field.value;
  const query = typed.trim().toLowerCase();
  attempt(status, async () => {
    const found = await searchEmoji(query, MOST_RESULTS);
    if (field.value !== typed) return;
    const choices = found.map((one) => {
      const choice = button(one.picture, "", () => tell(status, addToList(query, one)));
      if (textOf(state, "pictures") !== "openmoji") showAsOnCards(choice, one.picture);
      return Object.assign(choice, { title: one.name, ariaLabel: one.name });
    });
    byId("emoji-results").replaceChildren(...choices);
    if (query && !found.length) tell(status, t("pictures-emoji-none"));
  });
});
