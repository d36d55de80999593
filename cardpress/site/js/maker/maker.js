// The maker's page. state/ has its logic, store.js its one state, and each other module shows a part.

import { byId } from "../../../basics/js/dom.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { t } from "../../../messages/js/messages.js";
import { checkedDraft } from "../../../packs/js/draft/draft.js";
import { newSeed } from "../shared/event-seed.js";
import { attempt } from "../shared/forms.js";
import { fetchPack } from "../shared/library.js";
import { checkedSeed, decodeDraft, linkSettings, pictureFolder } from "../shared/links.js";
import { reloadOnNewLink } from "../shared/opening.js";
import { form, setUpControls } from "./controls.js";
import { setUpDecks } from "./decks.js";
import { setUpFiles } from "./files.js";
import { setUpLanguages } from "./languages.js";
import { setUpLook } from "./look.js";
import { setUpNames } from "./names.js";
import { setUpNotice } from "./notice.js";
import { setUpEmoji } from "./pictures/emoji.js";
import { setUpPictures } from "./pictures/pictures.js";
import { showPreview } from "./preview.js";
import { MakerPrinting } from "./printing.js";
import { setUpReading } from "./reading.js";
import { setUpRounds } from "./rounds.js";
import { resume, setUpSaving, startWith } from "./saving/open-pack.js";
import { setUpPanel } from "./saving/panel.js";
import { MakerSharing } from "./sharing.js";
import { followTeacher, onEdit } from "./store.js";

const PAUSE_IN_TYPING_MS = 120;

const printing = new MakerPrinting(refresh);
const sharing = new MakerSharing(refresh);
const showDecks = setUpDecks();
let timer = 0;
let latest = Promise.resolve();

/** Brings the preview up to date with the state. If a later call takes over, it waits for that one. */
async function refresh() {
  latest = showAndOffer();
  for (let awaited; awaited !== latest;) await (awaited = latest);
}

async function showAndOffer() {
  clearTimeout(timer);
  const preview = await showPreview();
  if (preview) {
    showDecks(preview.loaded);
    await Promise.all([printing.offer(preview.printable), sharing.offer(preview)]);
  }
}

async function openLink() {
  const link = linkSettings();
  const [shared, from] = [link.get("pack"), link.get("from")];
  if (shared === null && from === null) {
    if (link.size && !link.has("main")) throw new Refusal("site-link-damaged");
    return;
  }
  const draft =
    shared === null ? checkedDraft((await fetchPack(`${from}`)).draft) : await decodeDraft(shared);
  const folder = pictureFolder(link);
  startWith("openDraft", {
    draft,
    takesClassSize: shared === null,
    seed: link.has("shuffle") ? newSeed() : checkedSeed(link.get("seed"), ""),
    everyoneWins: link.get("party") === "1",
    ...(folder && { folder }),
  });
  // From here on the saved pack is the truth, so a reload must not open the link again.
  history.replaceState(history.state, "", location.pathname);
}

setUpNotice();
setUpSaving();
setUpLanguages();
setUpControls();
setUpReading();
setUpRounds();
setUpPanel();
setUpPictures();
setUpFiles();
setUpEmoji();
setUpLook();
setUpNames();
onEdit(() => {
  printing.clear();
  sharing.clear();
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_IN_TYPING_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
byId("example").addEventListener("click", () =>
  startWith("openList", { text: t("making-example"), title: t("making-example-title") }),
);
reloadOnNewLink();
resume();
followTeacher();
// The form starts inert: until now, typing would be wiped, or go into the pack that was open before.
await attempt(byId("link-problem"), openLink).finally(() => (form.inert = false));
await refresh();
