// Says how the pack's cards stand to those of the version that it was edited from.

import { button } from "../../../../basics/js/buttons.js";
import { t } from "../../../../messages/js/messages.js";
import { announce, announced } from "../notice.js";
import { state } from "../store.js";
import { findPack } from "./my-packs.js";
import { openPack } from "./open-pack.js";

/** The id of the version whose cards the notice has said are left. */
let left = "";

/**
 * The advice on the last version's cards. On a phone that is out of view, so the notice too says
 * when they are left, once.
 * @param {import("../state/corrections.js").Dealt} dealt
 * @returns {(Node | string)[]}
 */
export function adviceOnCards(dealt) {
  const { downloaded } = state;
  // Reshuffling asks for other cards, and a list that is being typed has none yet.
  const compared = downloaded?.seed === dealt.seed && !(dealt.short && downloaded.code);
  const version = compared && !dealt.sameCards ? findPack(downloaded.id)?.pack : null;
  const message = t("mine-other-cards");
  const goBack = () => {
    if (version) openPack(version);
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
