// Asks for the seed that is printed on a card.

import { t } from "../../../messages/js/messages.js";
import { clean } from "../../../packs/js/text.js";
import { element } from "../../../basics/js/dom.js";
import { showDialog } from "../../../basics/js/dialogs.js";

/**
 * The seed, or null if the dialog is closed.
 * @param {string} about Why it is asked for.
 * @param {string} suggested
 * @returns {Promise<string | null>}
 */
export function askSeed(about, suggested) {
  const input = Object.assign(document.createElement("input"), {
    value: suggested,
    required: true,
    pattern: ".*\\S.*",
    maxLength: 40,
    autofocus: true,
    autocapitalize: "none",
    spellcheck: false,
  });
  const form = element(
    "form",
    "",
    element("p", "", about),
    element("label", "field", t("site-seed-label"), input),
    element("p", "", element("button", "button primary", t("site-seed-use"))),
  );
  return showDialog(t("site-seed-title"), t("pdf-cancel"), (answer) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      answer(clean(input.value));
    });
    return [form];
  });
}
