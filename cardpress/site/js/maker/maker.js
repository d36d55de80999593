// The maker's page. Each job has a module of its own; docs/reference/maker.md lists them.

import { t } from "../../../messages/js/messages.js";
import { checkedDraft } from "../../../packs/js/draft/draft.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { newSeed } from "../shared/event-seed.js";
import { attempt, byId } from "../shared/forms.js";
import { fetchPack } from "../shared/library.js";
import { checkedSeed, decodeDraft, linkSettings, pictureFolder } from "../shared/links.js";
import { setUpCarried } from "./carried.js";
import { setUpDecks } from "./decks.js";
import { setUpEmoji } from "./pictures/emoji.js";
import { setUpFiles } from "./files.js";
import { MakerForm } from "./form.js";
import { setUpNames } from "./handout.js";
import { setUpLook } from "./look.js";
import { setUpNotice } from "./notice.js";
import { PacksPanel } from "./saving/panel.js";
import { Pictures } from "./pictures/pictures.js";
import { Preview } from "./preview.js";
import { MakerPrinting } from "./printing.js";
import { RoundsEditor } from "./rounds.js";
import { setSeed, setUpSeed } from "./seed.js";
import { MakerSharing } from "./sharing.js";
import { OpenPack } from "./saving/open-pack.js";
import { reloadOnNewLink } from "../shared/opening.js";
import { choosePaper } from "../shared/paper-choice.js";

const form = new MakerForm(byId("maker"));
setUpNotice(form);
setUpSeed(form);
const current = new OpenPack(form);
const rounds = new RoundsEditor(form, refresh);
const preview = new Preview(current, rounds);
const printing = new MakerPrinting(current, refresh);
const sharing = new MakerSharing(current, refresh);
const showDecks = setUpDecks(current);
let timer = 0;
/** @type {Promise<import("./preview.js").Shown["ready"]>} */
let latest;

/** Brings the page up to date with the form. Returns what to print, if it can be printed. */
function refresh() {
  return (latest = showForm());
}

/** @returns {typeof latest} */
async function showForm() {
  clearTimeout(timer);
  const shown = await preview.show();
  // A later refresh has taken over. A click on Download is waiting, and gets that one's result.
  if (!shown) return latest;
  showDecks(shown.loaded ?? null);
  await Promise.all([printing.offer(shown.ready), sharing.offer(shown)]);
  return shown.ready;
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
  const seed = link.has("shuffle") ? newSeed() : checkedSeed(link.get("seed"), "");
  current.startWith(() => {
    form.write(draft);
    if (shared === null) form.useClassSize();
    form.set({ party: link.get("party") === "1" });
    setSeed(form, seed);
    form.extras.folder = pictureFolder(link) || form.extras.folder;
  });
  // From here on the saved pack is the truth, so a reload must not open the link again.
  history.replaceState(history.state, "", location.pathname);
}

function tryExample() {
  const fill = () => form.set({ title: t("making-example-title"), words: t("making-example") });
  if (form.text("words") || form.extras.pictures.length) return current.startWith(fill);
  fill();
  form.changed();
}

new PacksPanel(current);
setUpFiles(current, new Pictures(form));
setUpEmoji(form);
setUpLook(form);
setUpNames(form);
setUpCarried(form);
choosePaper(form.node);
form.onChange(() => {
  printing.clear();
  sharing.clear();
  clearTimeout(timer);
  timer = setTimeout(refresh, 120);
});
form.onSubmit(refresh);
byId("example").addEventListener("click", tryExample);
reloadOnNewLink();
current.resume();
// The form starts inert: until now, typing would be wiped, or go into the pack that was open before.
await attempt(byId("link-problem"), openLink).finally(() => (form.node.inert = false));
await refresh();
