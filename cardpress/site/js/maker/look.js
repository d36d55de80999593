// The color swatches and the logo. Each shows a hidden control, which holds the key's value.

import { t } from "../../../messages/js/messages.js";
import DECLARED from "../../../packs/js/declared.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { ROOT, findAll } from "../../../basics/js/dom.js";
import { pictureAddress } from "../shared/device-pictures.js";
import { chooseFiles } from "../../../basics/js/buttons.js";
import { attempt, byId } from "../shared/forms.js";
import { takePicture } from "./pictures/pictures.js";

/** @import { MakerForm } from "./form.js" */

/** @param {MakerForm} form */
function setUpColor(form) {
  const own = /** @type {HTMLInputElement} */ (byId("own-color"));
  const swatches = findAll(byId("colors"), "button");
  for (const swatch of swatches) {
    swatch.addEventListener("click", () => {
      form.set({ color: swatch.dataset.color });
      form.changed();
    });
  }
  own.addEventListener("input", () => form.set({ color: own.value }));
  form.onChange(() => {
    const color = form.text("color");
    for (const swatch of swatches) swatch.ariaPressed = `${swatch.dataset.color === color}`;
    own.parentElement?.classList.toggle("chosen", color.startsWith("#"));
    const hex = DECLARED.colors[color] ?? color.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
    if (hex && own.value !== hex) own.value = hex;
  });
}

/** @param {MakerForm} form */
function setUpLogo(form) {
  const image = /** @type {HTMLImageElement} */ (byId("logo-shown"));
  chooseFiles(byId("add-logo"), byId("logo-file"), ([file]) =>
    attempt(byId("logo-problem"), async () => {
      const { name, kept } = await takePicture(form.extras.folder, file);
      form.set({ logo: name });
      form.changed();
      if (!kept) throw new Refusal("pictures-not-kept");
    }),
  );
  byId("remove-logo").addEventListener("click", () => {
    form.set({ logo: "" });
    form.changed();
    byId("add-logo").focus();
  });
  form.onChange(async () => {
    const name = form.text("logo");
    byId("add-logo").textContent = t(name ? "pictures-logo-change" : "pictures-logo-add");
    byId("remove-logo").hidden = !name;
    const address = name && (await pictureAddress(form.extras.folder, name));
    if (name !== form.text("logo")) return;
    image.hidden = !address;
    if (address && image.src !== new URL(address, ROOT).href)
      image.src = new URL(address, ROOT).href;
  });
}

/** @param {MakerForm} form */
export function setUpLook(form) {
  setUpColor(form);
  setUpLogo(form);
}
