// The maker's ways out besides paper: share links, the pack file, and a contribution.

import { byId } from "../../../basics/js/dom.js";
import { t } from "../../../messages/js/messages.js";
import { SITE_PICTURE } from "../../../packs/js/picture-files.js";
import { attempt, tell } from "../shared/forms.js";
import { linkFragment } from "../shared/links.js";
import { fileOf, picturesOf } from "./pack-file.js";
import { SITE } from "../shared/opening.js";
import { writeZip } from "./pack-zip.js";
import { keepVersion } from "./saving/open-pack.js";
import { pictureFiles } from "./state/drafts.js";
import { change, state } from "./store.js";

/** @import { Preview } from "./preview.js" */
/** @import { DraftState } from "./state/corrections.js" */

// GitHub refuses longer addresses.
const LONGEST_ADDRESS = 8000;

/** @param {HTMLElement | null} link @param {string | null} address */
function point(link, address) {
  link?.setAttribute("aria-disabled", `${!address}`);
  if (address) link?.setAttribute("href", address);
  else link?.removeAttribute("href");
}

/** @param {DraftState} written */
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

const hasOwnPictures = () => pictureFiles(state).some((name) => !SITE_PICTURE.test(name));

export class MakerSharing {
  /** @param {() => Promise<unknown>} refresh Brings the page up to date, and calls `offer`. */
  constructor(refresh) {
    this.refresh = refresh;
    /**
     * Null while the page is behind the state.
     * @type {Preview | null}
     */
    this.preview = null;
    this.link = "";
    this.note = byId("shared");
    this.contribute = document.getElementById("contribute");
    byId("share").addEventListener("click", () => this.share());
    for (const id of ["share", "open-caller", "open-phone"]) {
      byId(id).addEventListener("click", () => change("share"));
    }
    byId("download").addEventListener("click", () => attempt(this.note, () => this.download()));
    this.contribute?.addEventListener("click", () => this.explainContribution());
  }

  clear() {
    this.preview = null;
    this.link = "";
    byId("share-field").hidden = true;
  }

  /** @param {Preview} preview */
  async offer(preview) {
    this.preview = preview;
    const { dealable, written } = preview;
    const hasOwn = hasOwnPictures();
    let hash = "";
    await attempt(this.note, async () => {
      if (dealable) hash = await linkFragment(dealable, hasOwn ? state.folder : "");
    });
    if (this.preview !== preview) return;
    this.link = hash && new URL(hash, location.href).href;
    byId("share").toggleAttribute("disabled", !hash);
    byId("download").toggleAttribute("disabled", !written);
    byId("link-limits").textContent = t(hasOwn ? "making-link-no-pictures" : "making-link-limits");
    point(byId("open-caller"), hash && dealable?.pack.caller ? `call.html${hash}` : null);
    point(byId("open-phone"), hash ? `play.html${hash}` : null);
    point(this.contribute, dealable && newFileAddress(dealable));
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
    if (hasOwnPictures()) tell(this.note, copied ? t("mine-link-copied-no-pictures") : "");
    else tell(this.note, t(copied ? "making-link-copied" : "making-link"));
  }

  async download() {
    await this.refresh();
    const { written } = this.preview ?? {};
    if (!written) return;
    const { id, text } = fileOf(written, { blank: state.blank });
    keepVersion();
    const pictures = await picturesOf(state);
    if (pictures.length) save(await writeZip(`${id}.yaml`, text, pictures), `${id}.zip`);
    else save(new Blob([text], { type: "text/yaml" }), `${id}.yaml`);
    tell(this.note, t(pictures.length ? "making-saved-zip" : "making-saved"));
  }

  async explainContribution() {
    const dealable = this.preview?.dealable;
    if (!dealable) return;
    const notes = pictureFiles(state).length ? [t("making-upload-pictures")] : [];
    if (!this.contribute?.getAttribute("href")?.includes("&value=")) {
      notes.unshift(
        t((await copy(fileOf(dealable).text)) ? "making-paste-copied" : "making-paste-file"),
      );
    }
    tell(this.note, notes.join(" "));
  }
}
