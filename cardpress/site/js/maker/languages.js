// The maker's two menus of languages: the cards' and the host kit's.

import { byId } from "../../../basics/js/dom.js";
import { catalogLanguage, languageName } from "../../../messages/js/languages.js";
import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import SPOKEN_FORMS from "../../../messages/js/spoken-forms.js";
import { tell } from "../shared/forms.js";
import { control } from "./controls.js";
import { controlName, textOf } from "./state/drafts.js";
import { onEdit, state } from "./store.js";

const KEYS = ["language", "host_language"];
/** The cards' language also picks a voice and the direction of writing, so it needs no catalog. */
const OTHERS = `en-GB en-US es-MX fr-CA ar bn ca cs cy da el eu fa fi ga gl he hi hu id it ja ko la
  ms nb nl pl pt pt-BR ro ru sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

/**
 * @param {string} code
 * @param {string} [spokenIn]
 */
function option(code, spokenIn) {
  const name = languageName(code, spokenIn);
  return new Option(name[0].toUpperCase() + name.slice(1), code);
}

/** A pack may have any code, listed or not. */
function show() {
  for (const key of KEYS) {
    const [menu, code] = [control(controlName(key)), textOf(state, key)];
    if (!menu.querySelector(`[value="${CSS.escape(code)}"]`)) menu.append(option(code));
    menu.value = code;
  }
  const code = KEYS.map((key) => textOf(state, key)).find((one) => !catalogLanguage(one));
  tell(byId("no-catalog"), code ? t("language-no-catalog", { language: languageName(code) }) : "");
}

for (const key of KEYS) {
  control(controlName(key)).append(...Object.keys(SPOKEN_FORMS).map((code) => option(code, code)));
}
const others = Object.assign(document.createElement("optgroup"), { label: t("language-others") });
const options = OTHERS.filter((code) => !(code in SPOKEN_FORMS)).map((code) => option(code));
others.append(...options.sort((a, b) => a.text.localeCompare(b.text, PAGE_WORDS.language)));
control("language").append(others);
onEdit(show);
