// The maker's ways out besides paper: share links, the pack file, and a contribution.

import { byId } from "../../../basics/js/dom.js";
import { t } from "../../../messages/js/messages.js";
import { SITE_PICTURE } from "../../../packs/js/picture-files.js";
import { attempt, tell } from "../shared/forms.js";
import { linkFragment } from "../shared/links.js";
import { fileOf, picturesOnDevice } from "./pack-file.js";
import { SITE } from "../shared/opening.js";
import { writeZip } from "./pack-zip.js";
import { onPreview, preview, refresh } from "./preview.js";
import { keepVersion } from "./saving/open-pack.js";
import { pictureFiles } from "./state/drafts.js";
import { change, onEdit, state } from "./store.js";

// GitHub refuses longer addresses.
const LONGEST_ADDRESS = 8000;

const note = byId("shared");
const contribute = document.getElementById("contribute");
/** Empty while the preview is behind the state. */
let shareLink = "";

/** @param {HTMLElement | null} link @param {string | null} address */
function point(link, address) {
  link?.setAttribute("aria-disabled", `${!address}`);
  if (address) link?.setAttribute("href", address);
  else link?.removeAttribute("href");
}

/** @param {{id: string, text: string}} file */
function newFileAddress({ id, text }) {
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

async function showLinks() {
  const { dealable, draftState } = preview;
  const hasOwn = hasOwnPictures();
  let hash = "";
  await attempt(note, async () => {
    if (dealable) hash = await linkFragment(dealable, hasOwn ? state.folder : "");
  });
  if (preview.draftState !== draftState) return;
  shareLink = hash && new URL(hash, location.href).href;
  byId("share").toggleAttribute("disabled", !hash);
  byId("download").toggleAttribute("disabled", !draftState);
  byId("link-limits").textContent = t(hasOwn ? "making-link-no-pictures" : "making-link-limits");
  point(byId("open-caller"), hash && dealable?.pack.caller ? `call.html${hash}` : null);
  point(byId("open-phone"), hash ? `play.html${hash}` : null);
  point(contribute, dealable && newFileAddress(fileOf(dealable)));
}

async function share() {
  if (!shareLink) await refresh();
  if (!shareLink) return;
  const field = /** @type {HTMLInputElement} */ (byId("share-link"));
  field.value = shareLink;
  byId("share-field").hidden = false;
  field.focus();
  field.select();
  // A site without https has no clipboard object, only the older command.
  const copied = document.execCommand("copy") || (await copy(shareLink));
  if (hasOwnPictures()) tell(note, copied ? t("mine-link-copied-no-pictures") : "");
  else tell(note, t(copied ? "making-link-copied" : "making-link"));
}

async function download() {
  await refresh();
  if (!preview.draftState) return;
  const { id, text } = fileOf(preview.draftState, { blank: state.blank });
  keepVersion();
  const pictures = await picturesOnDevice();
  if (pictures.length) save(await writeZip(`${id}.yaml`, text, pictures), `${id}.zip`);
  else save(new Blob([text], { type: "text/yaml" }), `${id}.yaml`);
  tell(note, t(pictures.length ? "making-saved-zip" : "making-saved"));
}

async function explainContribution() {
  if (!preview.dealable) return;
  const notes = pictureFiles(state).length ? [t("making-upload-pictures")] : [];
  if (!contribute?.getAttribute("href")?.includes("&value=")) {
    const copied = await copy(fileOf(preview.dealable).text);
    notes.unshift(t(copied ? "making-paste-copied" : "making-paste-file"));
  }
  tell(note, notes.join(" "));
}

byId("share").addEventListener("click", share);
for (const id of ["share", "open-caller", "open-phone"]) {
  byId(id).addEventListener("click", () => change("share"));
}
byId("download").addEventListener("click", () => attempt(note, download));
contribute?.addEventListener("click", explainContribution);
onPreview(showLinks);
onEdit(() => {
  shareLink = "";
  byId("share-field").hidden = true;
});
