// Games from a host kit: which kit it is, and making sure of that before calling from it.

import { kitKey, readKitKey } from "../../../game/js/kit-key.js";
import { roundsOf } from "../../../game/js/rounds.js";
import { withStages } from "../../../game/js/stages.js";
import { t } from "../../../messages/js/messages.js";
import { isAuto } from "../../../packs/js/draft/auto-pattern.js";
import DECLARED from "../../../packs/js/declared.js";
import { PackRefusal, isRandomDraw } from "../../../packs/js/model.js";
import { element } from "../../../basics/js/dom.js";
import { itemAsCalled } from "./items.js";
import { codeOfSet, roundOf } from "../shared/card-sets.js";
import { confirmed } from "../../../basics/js/dialogs.js";
import { namedPattern } from "../shared/patterns/choices.js";

/** @import { Pack } from "../../../packs/js/model.js" */
/** @import { CardSet } from "../shared/card-sets.js" */

const CALLS_TO_COMPARE = 5;

/**
 * Whether a kit has call lists. For a random draw, only those with a version 2 key do.
 * @param {import("../../../game/js/kit-key.js").PrintedPack} printed
 */
export const hasLists = (printed) => !isRandomDraw(printed) || printed.keyVersion === 2;

/**
 * The key of the kit that a link is for, if any. Earlier links spell the kit's settings out.
 * @param {Pack} pack With the link's settings.
 * @param {URLSearchParams} link
 */
export function keyInLink(pack, link) {
  if (link.has("kit") || !link.has("code") || !link.has("cards")) return link.get("kit") ?? "";
  // They name neither a line nor the length that their kind of pack had with it.
  const wasLine = isAuto(pack) && !link.has("pattern");
  const usual = DECLARED.kinds[pack.kind].defaults.length ?? pack.length;
  const length = isAuto(pack) && !link.has("length") ? `${usual}` : pack.length;
  const printed = wasLine ? withStages(pack, [namedPattern("line")]) : pack;
  return kitKey({ ...printed, length }, `${link.get("code")}`, 2);
}

/**
 * The round's pack as the kit with this key has it, or null.
 * @param {Pack} pack
 * @param {CardSet} set
 * @param {string} key
 */
export function packOfKey(pack, set, key) {
  const whole = readKitKey(key, pack, codeOfSet(pack, { ...set, round: 1 }));
  if (whole) return roundOf(whole, set).pack;
  return readKitKey(key, roundOf(pack, set).pack, codeOfSet(pack, set));
}

/**
 * Why `packOfKey` found nothing.
 * @param {Pack} pack
 * @param {CardSet} set
 * @param {string} key
 */
export function wrongKey(pack, set, key) {
  const other = roundsOf(pack).find(({ number }) =>
    packOfKey(pack, { ...set, round: number }, key),
  );
  return other
    ? new PackRefusal("key", "caller-key-of-round", { number: other.number })
    : new PackRefusal("key", "caller-key-wrong", { code: codeOfSet(pack, set) });
}

/**
 * For a kit without a key: asks whether the printed list starts as this one does.
 * @param {Pack} pack
 * @param {number} game
 * @param {number[]} calls
 */
export function matchesPrintedList(pack, game, calls) {
  const first = calls
    .slice(0, CALLS_TO_COMPARE)
    .map((item) => element("li", "", ...itemAsCalled(pack, pack.items[item])));
  const words = {
    title: t("caller-compare", { game }),
    yes: t("caller-compare-yes"),
    no: t("caller-compare-no"),
  };
  return confirmed(words, element("ol", "first-calls", ...first));
}
