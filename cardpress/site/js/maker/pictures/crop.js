// The dialog for one picture: its crop, its word and its clue.

import { t } from "../../../../messages/js/messages.js";
import { pictureName } from "../../../../packs/js/picture-files.js";
import { ROOT, find } from "../../../../basics/js/dom.js";
import { pictureAddress } from "../../shared/device-pictures.js";
import { Form, byId } from "../../shared/forms.js";
import { entryKey } from "../entries.js";
import { undoable } from "../notice.js";

/** @import { Entry } from "../entries.js" */
/** @import { MakerForm } from "../form.js" */

/** How far each key drags the picture, as a share of the frame. @type {Record<string, number[]>} */
const ARROWS = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowUp: [0, -0.05],
  ArrowDown: [0, 0.05],
};

/**
 * Across and down: the picture's size in frames, and its point that is in the frame's middle.
 * @param {HTMLImageElement} image
 * @param {Entry} entry
 */
function cropOf(image, { focus = "50 42", zoom = 100 }) {
  const frame = Number(image.parentElement?.style.getPropertyValue("--square")) || 1;
  const wider = image.naturalWidth / image.naturalHeight / frame;
  return [wider, 1 / wider].map((share, axis) => {
    const size = (Math.max(share, 1) * zoom) / 100;
    const wanted = Number(focus.split(" ")[axis]) / 100;
    return { size, middle: Math.min(Math.max(wanted, 0.5 / size), 1 - 0.5 / size) };
  });
}

/**
 * Places a picture in its frame.
 * @param {HTMLImageElement} image
 * @param {Entry | null} entry Null to show it whole.
 */
export function showCropped(image, entry) {
  image.removeAttribute("style");
  if (!entry) return;
  const [across, down] = cropOf(image, entry);
  const shares = {
    width: across.size,
    height: down.size,
    left: 0.5 - across.middle * across.size,
    top: 0.5 - down.middle * down.size,
  };
  for (const [name, share] of Object.entries(shares))
    image.style.setProperty(name, `${share * 100}%`);
}

export class PictureEditor {
  /** @param {MakerForm} form */
  constructor(form) {
    this.form = form;
    this.index = 0;
    this.dialog = /** @type {HTMLDialogElement} */ (byId("picture-editor"));
    this.fields = new Form(find(this.dialog, "form"));
    this.frame = byId("crop");
    this.image = /** @type {HTMLImageElement} */ (find(this.frame, "img"));
    this.image.onload = () => this.show();
    this.fields.node.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "zoom") this.crop({ zoom: Number(value) });
      else this.change({ [name]: value });
    });
    this.frame.addEventListener("pointerdown", (event) => this.drag(event));
    this.frame.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      this.move({ ...this.entry }, ARROWS[event.key]);
    });
    byId("previous-picture").addEventListener("click", () => this.open(this.index - 1));
    byId("next-picture").addEventListener("click", () => this.open(this.index + 1));
    byId("remove-picture").addEventListener("click", () => this.remove());
    this.dialog.addEventListener("close", () =>
      byId("picture-list").children[this.index]?.querySelector("button")?.focus(),
    );
    form.node.addEventListener("switched", () => this.dialog.close());
  }

  get entry() {
    return this.form.extras.pictures[this.index];
  }

  /** @param {number} index It wraps around. */
  async open(index) {
    const { pictures, folder } = this.form.extras;
    this.index = (index + pictures.length) % pictures.length;
    const { picture, text = "", clue = "", zoom = 100 } = this.entry;
    this.fields.set({ text, clue, zoom });
    byId("picture-heading").textContent = t("pictures-edit-heading", {
      number: this.index + 1,
      count: pictures.length,
    });
    const address = await pictureAddress(folder, picture);
    byId("cropping").hidden = !address;
    this.frame.style.setProperty("--square", byId("maker").style.getPropertyValue("--square"));
    if (address) this.image.src = new URL(address, ROOT).href;
    if (address && this.image.complete) this.show();
    if (!this.dialog.open) this.dialog.showModal();
  }

  show() {
    showCropped(this.image, this.form.text("photos") === "fit" ? null : this.entry);
  }

  /** @param {Entry} fields */
  change(fields) {
    const { was } = this.form.extras;
    const old = was[entryKey(this.entry)];
    Object.assign(this.entry, fields);
    if (old) was[entryKey(this.entry)] = old;
    this.form.changed();
  }

  /** @param {Entry} fields */
  crop(fields) {
    this.form.set({ photos: "fill" });
    this.change(fields);
    this.show();
  }

  /** @param {Entry} from @param {number[]} shift Across and down, in frames. */
  move(from, shift) {
    const percents = cropOf(this.image, from).map(({ size, middle }, axis) =>
      Math.round(100 * Math.min(Math.max(middle - shift[axis] / size, 0), 1)),
    );
    if (percents.join(" ") !== this.entry.focus) this.crop({ focus: percents.join(" ") });
  }

  /** @param {PointerEvent} start */
  drag(start) {
    const { frame } = this;
    const from = { ...this.entry };
    frame.setPointerCapture(start.pointerId);
    frame.onpointermove = ({ clientX, clientY }) =>
      this.move(from, [
        (clientX - start.clientX) / frame.clientWidth,
        (clientY - start.clientY) / frame.clientHeight,
      ]);
    frame.onpointerup = frame.onpointercancel = () => (frame.onpointermove = null);
  }

  remove() {
    const name = this.entry.text || pictureName(this.entry.picture);
    this.dialog.close();
    undoable(this.form, t("pictures-removed", { name }), () =>
      this.form.extras.pictures.splice(this.index, 1),
    );
  }
}
