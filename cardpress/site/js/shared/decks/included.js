// The boxes that choose a bundle's games. One that was not changed shows whether its game suits the list.

import { element } from "../../../../basics/js/dom.js";
import { t } from "../../../../messages/js/messages.js";
import { inWeekOrder } from "../../../../printing/js/bundle/activities.js";

export class Included {
  /** @param {Element} holder */
  constructor(holder) {
    /** The games that the visitor has ticked or unticked. @type {Record<string, boolean>} */
    this.changed = {};
    this.boxes = inWeekOrder().map(({ name }) => {
      const box = Object.assign(document.createElement("input"), {
        type: "checkbox",
        name: "include",
        value: name,
      });
      box.addEventListener("input", () => (this.changed[name] = box.checked));
      holder.append(element("label", "tick", box, element("span", "", t(`deck-${name}`))));
      return box;
    });
  }

  /** @param {string[]} games Those that the bundle has. */
  show(games) {
    for (const box of this.boxes) box.checked = games.includes(box.value);
  }
}
