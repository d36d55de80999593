// The maker's ways out besides paper: share links, the pack file, and a contribution.

import { t } from "../../../messages/js/messages.js";
import { SITE_PICTURE } from "../../../packs/js/picture-files.js";
import { attempt, byId, tell } from "../shared/forms.js";
import { linkFragment } from "../shared/links.js";
import { fileOf, picturesOf } from "./pack-file.js";
import { keepVersion } from "./saving/versions.js";
import { SITE } from "../shared/opening.js";
import { writeZip } from "./pack-zip.js";

/** @import { Shown, Written } from "./preview.js" */
/** @import { OpenPack } from "./saving/open-pack.js" */

// GitHub refuses longer addresses.
const LONGEST_ADDRESS = 8000;

/** @param {HTMLElement | null} link @param {string | null} address */
function point(link, address) {
  link?.setAttribute("aria-disabled", `${!address}`);
  if (address) link?.setAttribute("href", address);
  else link?.removeAttribute("href");
}

/** @param {Written} written */
function newFileAddress(written) {
  const { id, text } = fileOf(written);
  const empty = `${SITE.repository}/new/main?filename=content/packs/${id}.yaml`;
  const filled = `${empty}&value=${encodeURIComponent(text)}`;
  return filled.length <= LONGEST_ADDRESS ? filled : empty;
}

/**
 * Whether the clipboard took it. WebKit allows this only before anything is awaited.
 * @param {string} text
 */
const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

/** @param {Blob} file @param {string} download */
function save(file, download) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export class MakerSharing {
  /**
   * @param {OpenPack} current
   * @param {() => Promise<unknown>} refresh Brings the page up to date, and calls `offer`.
   */
  constructor(current, refresh) {
    this.current = current;
    this.form = current.form;
    this.refresh = refresh;
    /** Null while the page is behind the form. @type {Shown | null} */
    this.shown = null;
    this.link = "";
    this.note = byId("shared");
    this.contribute = document.getElementById("contribute");
    byId("share").addEventListener("click", () => this.share());
    byId("download").addEventListener("click", () => attempt(this.note, () => this.download()));
    this.contribute?.addEventListener("click", () => this.explainContribution());
  }

  clear() {
    this.shown = null;
    this.link = "";
    byId("share-field").hidden = true;
  }

  hasOwnPictures() {
    return this.form.pictureFiles().some((name) => !SITE_PICTURE.test(name));
  }

  /** @param {Shown} shown */
  async offer(shown) {
    this.shown = shown;
    const { made, written } = shown;
    const hasOwn = this.hasOwnPictures();
    let hash = "";
    await attempt(this.note, async () => {
      if (made) hash = await linkFragment(made, hasOwn ? this.form.extras.folder : "");
    });
    if (this.shown !== shown) return;
    this.link = hash && new URL(hash, location.href).href;
    byId("share").toggleAttribute("disabled", !hash);
    byId("download").toggleAttribute("disabled", !written);
    byId("link-limits").textContent = t(hasOwn ? "making-link-no-pictures" : "making-link-limits");
    point(byId("open-caller"), hash && made?.pack.caller ? `call.html${hash}` : null);
    point(byId("open-phone"), hash ? `play.html${hash}` : null);
    point(this.contribute, made && newFileAddress(made));
  }

  async share() {
    if (!this.link) await this.refresh();
    if (!this.link) return;
    const field = /** @type {HTMLInputElement} */ (byId("share-link"));
    field.value = this.link;
    byId("share-field").hidden = false;
    field.focus();
    field.select();
    // A site without https has no clipboard object, only the older command.
    const copied = document.execCommand("copy") || (await copy(this.link));
    if (this.hasOwnPictures()) tell(this.note, copied ? t("mine-link-copied-no-pictures") : "");
    else tell(this.note, t(copied ? "making-link-copied" : "making-link"));
  }

  async download() {
    await this.refresh();
    const { written } = this.shown ?? {};
    if (!written) return;
    const { form } = this;
    const { id, text } = fileOf(written, { blank: form.ticked("blank") });
    keepVersion(this.current);
    const pictures = await picturesOf(form);
    if (pictures.length) save(await writeZip(`${id}.yaml`, text, pictures), `${id}.zip`);
    else save(new Blob([text], { type: "text/yaml" }), `${id}.yaml`);
    tell(this.note, t(pictures.length ? "making-saved-zip" : "making-saved"));
  }

  async explainContribution() {
    const made = this.shown?.made;
    if (!made) return;
    const notes = this.form.pictureFiles().length ? [t("making-upload-pictures")] : [];
    if (!this.contribute?.getAttribute("href")?.includes("&value=")) {
      notes.unshift(
        t((await copy(fileOf(made).text)) ? "making-paste-copied" : "making-paste-file"),
      );
    }
    tell(this.note, notes.join(" "));
  }
}
