// A pack that is downloaded, printed or opened from a file becomes a version, which stays as it is.
// This module records one, and says how later edits stand to it.

import { roundsOf } from "../../../../game/js/rounds.js";
import { t } from "../../../../messages/js/messages.js";
import { keyOf } from "../../../../packs/js/model.js";
import { button } from "../../../../basics/js/buttons.js";
import { codeOf, dealtIfAny } from "../corrections.js";
import { entryKey } from "../entries.js";
import { announce, announced } from "../notice.js";
import { askToKeepStorage } from "../../../../basics/js/storage.js";

/** @import { Dealt } from "../corrections.js" */
/** @import { Entry } from "../entries.js" */
/** @import { MakerForm } from "../form.js" */
/** @import { DeckChoices } from "./my-packs.js" */
/** @import { OpenPack } from "./open-pack.js" */

/**
 * What decides the cards, to compare later edits with.
 * @param {Dealt | null} dealt
 */
function cardsOf(dealt) {
  if (!dealt) return { code: "", seed: "", keys: [], texts: [], header: [] };
  const { pack, seed, party, short } = dealt;
  const items = pack.traits.typed ? dealt.items : [];
  return {
    code: short ? "" : codeOf(pack, seed, party),
    seed,
    keys: items.map(keyOf),
    texts: items.map((item) => item.text),
    header: pack.headerWas ?? pack.header,
  };
}

/**
 * Makes the corrections so far a part of the pack.
 * @param {MakerForm} form
 * @param {Dealt} dealt
 */
function takeInCorrections(form, { draft, pack }) {
  const entries = pack.traits.typed ? /** @type {Entry[]} */ (draft[pack.kind]) : [];
  const corrected = entries.filter((entry) => entry.was);
  form.extras.was = Object.fromEntries(corrected.map((entry) => [entryKey(entry), entry.was]));
  if (draft.header_was !== undefined) form.opened.header_was = draft.header_was;
}

/**
 * Keeps what the form holds as a version.
 * @param {OpenPack} current
 * @param {object} [how]
 * @param {"pack" | "list"} [how.file] What it was opened from. A list has dealt no cards yet.
 * @param {DeckChoices & {as: string, code?: string}} [how.deck] The deck, if it was not bingo.
 * @param {boolean} [how.someCards] Whether only some cards were printed, for an earlier host kit.
 */
export function keepVersion(current, { file, deck, someCards } = {}) {
  const { form } = current;
  const dealt = file === "list" ? null : dealtIfAny(form);
  const earlier = dealt?.sameCards ? form.extras.downloaded : null;
  if (dealt) takeInCorrections(form, dealt);
  const bingoCode =
    dealt && !dealt.short && codeOf(roundsOf(dealt.pack)[0].pack, dealt.seed, dealt.party);
  const codes = [...(earlier?.codes ?? []), (deck ? deck.code : bingoCode) || []].flat();
  const players = dealt?.pack.cards;
  const choices = deck && { [deck.as]: { cards: deck.cards, ask: deck.ask, players } };
  current.keepAsVersion({
    ...cardsOf(dealt),
    when: Date.now(),
    fromFile: Boolean(file),
    codes: [...new Set(codes)],
    cards: earlier && (deck || someCards) ? earlier.cards : (dealt?.pack.cards ?? null),
    decks: { ...earlier?.decks, ...choices },
  });
  askToKeepStorage();
}

/** The version whose cards the form was last seen to have left. */
let left = "";

/**
 * The advice on the last version's cards. On a phone that is out of view, so the notice too says
 * when they are left, once.
 * @param {OpenPack} current
 * @param {Dealt} dealt
 * @returns {(Node | string)[]}
 */
export function adviceOnCards(current, dealt) {
  const { downloaded } = current.form.extras;
  // Reshuffling asks for other cards, and a list that is being typed has none yet.
  const compared = downloaded?.seed === dealt.seed && !(dealt.short && downloaded.code);
  const version = compared && !dealt.sameCards ? current.find(downloaded.id) : null;
  const message = t("mine-other-cards");
  const goBack = () => {
    if (version) current.open(version);
    announce(t("making-went-back"));
  };
  if (!version && announced() === message) announce("");
  if (version && version.id !== left && !announced())
    announce(message, { label: t("making-go-back"), run: goBack });
  left = version?.id ?? "";
  if (version) return [t("making-cards-differ"), " ", button(t("making-go-back"), "link", goBack)];
  if (!compared || !dealt.sameCards) return [];

  const edited = downloaded.texts.flatMap((old, at) =>
    old === dealt.items[at].text ? [] : { old, text: dealt.items[at].text },
  );
  if (edited[0]?.old) return [t("making-cards-kept-word", { ...edited[0], count: edited.length })];
  const otherHeader = dealt.pack.byColumn && `${dealt.pack.header}` !== `${downloaded.header}`;
  return edited.length || otherHeader ? [t("making-cards-kept")] : [];
}
