// Lists what an opened pack brought along that the form does not show, so that nothing sticks unseen.

import { t } from "../../../messages/js/messages.js";
import { element } from "../../../basics/js/dom.js";
import { button } from "../../../basics/js/buttons.js";
import { byId } from "../shared/forms.js";
import { undoable } from "./notice.js";

/** @import { MakerForm } from "./form.js" */

/** @param {string} key */
export const settingName = (key) => t("making-setting", { key });

/** @param {MakerForm} form */
export function setUpCarried(form) {
  form.onChange(() => {
    const chips = form.carried().map((key) => {
      const label = settingName(key);
      const remove = () => undoable(form, t("making-removed", { label }), () => form.drop(key));
      const value = form.opened[key];
      const chip = button(label, "chip", remove);
      chip.ariaLabel = t("fix-remove", { label });
      if (typeof value === "string") chip.title = value.slice(0, 300);
      return element("li", "", chip);
    });
    byId("carried-list").replaceChildren(...chips);
    byId("carried").hidden = !chips.length;
  });
}
