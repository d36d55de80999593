// The maker's two menus of languages: the cards' and the host kit's.

import { catalogLanguage, languageName } from "../../../messages/js/languages.js";
import { PAGE_WORDS, t } from "../../../messages/js/messages.js";
import SPOKEN_FORMS from "../../../messages/js/spoken-forms.js";
import { byId, tell } from "../shared/forms.js";

/** @import { Form } from "../shared/forms.js" */

const MENUS = ["language", "hostLanguage"];
/** The cards' language also picks a voice and the direction of writing, so it needs no catalog. */
const OTHERS = `en-GB en-US es-MX fr-CA ar bn ca cs cy da el eu fa fi ga gl he hi hu id it ja ko la
  ms nb nl pl pt pt-BR ro ru sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

/** @param {string} code @param {string} [spokenIn] */
function option(code, spokenIn) {
  const name = languageName(code, spokenIn);
  return new Option(name[0].toUpperCase() + name.slice(1), code);
}

/** @param {Form} form */
export function offerLanguages(form) {
  for (const name of MENUS)
    form.control(name).append(...Object.keys(SPOKEN_FORMS).map((code) => option(code, code)));
  const others = Object.assign(document.createElement("optgroup"), { label: t("language-others") });
  const options = OTHERS.filter((code) => !(code in SPOKEN_FORMS)).map((code) => option(code));
  others.append(...options.sort((a, b) => a.text.localeCompare(b.text, PAGE_WORDS.language)));
  form.control("language").append(others);
  for (const type of ["input", "switched"]) form.node.addEventListener(type, () => explain(form));
}

/**
 * Chooses any code, listed or not. An empty one is the page's.
 * @param {Form} form
 * @param {Record<string, unknown>} codes By menu.
 */
export function showLanguages(form, codes) {
  for (const name of MENUS) {
    const code = `${codes[name] || PAGE_WORDS.language}`;
    form.set({ [name]: code });
    if (form.text(name)) continue;
    form.control(name).append(option(code));
    form.set({ [name]: code });
  }
}

/** @param {Form} form */
function explain(form) {
  const code = MENUS.map((name) => form.text(name)).find((one) => !catalogLanguage(one));
  tell(byId("no-catalog"), code ? t("language-no-catalog", { language: languageName(code) }) : "");
}
