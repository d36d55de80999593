// Why a card cannot be printed, in words for the person printing.

import { roundsOf } from "../../../game/js/rounds.js";
import { Refusal } from "../../../basics/js/refusal.js";
import { withoutSoftHyphens } from "../../../packs/js/model.js";
import { bookMisfits } from "../../../printing/js/evening/books.js";
import { CardLayout } from "../../../printing/js/card/card.js";
import { layoutFor } from "./library.js";

/** Empty if it can. @param {CardLayout} cardLayout */
export const fitProblem = (cardLayout) => fitRefusal(cardLayout)?.message ?? "";

/** For a font, a picture or a letter that cannot be drawn. @param {CardLayout["loaded"]} loaded */
export function faultRefusal({ faults }) {
  if (!faults.length) return null;
  const { what, text } = faults[0];
  if (what === "font") return new Refusal("printing-no-font");
  if (what === "picture") return new Refusal("printing-no-picture", { text });
  return new Refusal("printing-no-glyph", { text });
}

/** @param {CardLayout} cardLayout */
export function fitRefusal(cardLayout) {
  const { loaded, layout, ink } = cardLayout;
  if (loaded.faults.length) return faultRefusal(loaded);
  /** @param {typeof layout} sheet */
  const misfitsOn = (sheet) => {
    if (loaded.pack.rounds.length) return bookMisfits(loaded, roundsOf(loaded.pack), sheet, ink);
    return (sheet === layout ? cardLayout : new CardLayout(loaded, sheet, ink)).misfits;
  };
  const misfits = misfitsOn(layout);
  if (!misfits.length) return null;
  const roomier = [4, 2, 1].find(
    (count) =>
      count < layout.per_page && !misfitsOn(layoutFor(loaded.pack, layout.paper, count)).length,
  );
  const text = withoutSoftHyphens(misfits[0].text);
  return roomier
    ? new Refusal("printing-too-small-here", { text, perPage: roomier })
    : new Refusal("printing-too-small", { text });
}
