// A pack as storage holds it. Format 4 has the fields of OF_A_PACK. Formats 1 to 3 have the form as
// it was: the draft that was `opened`, each control's value, and `extras`.

import { unlessRefused } from "../../../../basics/js/refusal.js";
import DECLARED from "../../../../packs/js/declared.js";
import { accepts } from "../../../../packs/js/draft/keys.js";
import { hasNoCenter } from "../../../../packs/js/draft/settle.js";
import { fromFormat1 } from "../../../../packs/js/draft/version-1.js";
import { writeNames } from "../../../../packs/js/lists/names.js";
import { unlessUsual, withChange } from "../../shared/draft-rules.js";
import { classListOf } from "../state/class-list.js";
import { KEY_OF_CONTROL, draftOf, packFromDraft, shownValue } from "../state/drafts.js";
import { OF_A_PACK, fieldsOf, packOf } from "../state/state.js";

/** @import { MakerPack } from "../state/state.js" */

const FORMAT = 4;

/** @param {MakerPack} pack */
export function toStored(pack) {
  const { everyoneWins, ...fields } = packOf(pack);
  return { format: FORMAT, ...fields, party: everyoneWins };
}

/**
 * Null if it is no pack.
 * @param {any} form
 * @returns {MakerPack | null}
 */
export function fromStored(form) {
  if (form?.format === FORMAT) return fieldsOf(OF_A_PACK, { ...form, everyoneWins: form.party });
  return form?.values ? fromForm(form) : null;
}

/** @param {any} form */
function openedPack({ format, opened }) {
  try {
    return packFromDraft(format === 1 ? fromFormat1(opened) : opened);
  } catch {
    // Settings that cannot be read any more are no reason to lose the words.
    return packFromDraft({ title: "-", words: [] });
  }
}

/**
 * The keys that were opened, with the controls' values over them.
 * @param {MakerPack} pack
 * @param {any} form
 */
function withControls(pack, { opened, values }) {
  // The words were kept apart, so `packFromDraft` could not tell whether they need a line named.
  /** @type {MakerPack["draft"]} */
  let draft = { ...pack.draft, ...(opened?.pattern === "line" && { pattern: "line" }) };
  // Format 1 had a control for each of these. A pack's own pattern was "own" there.
  for (const name of ["pattern", "length"]) {
    if (values[name] && !draft.stages && accepts(DECLARED.settings[name], values[name]))
      draft = withChange(draft, unlessUsual({ [name]: values[name] }, pack.kind));
  }
  const typed = [...KEY_OF_CONTROL]
    .map(([control, path]) => [path, values[control]])
    .filter(([path, value]) => value !== undefined && value !== shownValue(pack, path))
    .filter(([path, value]) => value || !path.endsWith("language"));
  return { ...draft, ...Object.fromEntries(typed) };
}

/**
 * @param {any} form Of format 1, 2 or 3.
 * @returns {MakerPack}
 */
function fromForm(form) {
  const { format, values, extras = {} } = form;
  const { kind, free, freeText, seed, blank } = values;
  const pack = fieldsOf(openedPack(form), {
    ...{ kind, free, freeText, seed, blank },
    listText: values.words,
    everyoneWins: values.party,
    // Format 2 saved a class list as it was pasted, with every column.
    names: writeNames(classListOf({ names: values.names ?? "" }).names),
    ...extras,
    hasHeaderRow: extras.header,
    borrowedSeed: extras.borrowedSeed ?? false,
    // upgrade.js makes a version of format 2's download.
    downloaded: format === 3 ? extras.downloaded : null,
  });
  const whole = { ...pack, draft: withControls(pack, form) };
  // Format 1 left the free square out where the grid had no center.
  const lacksCenter = format === 1 && unlessRefused(() => hasNoCenter(draftOf(whole)));
  return lacksCenter ? { ...whole, free: "no" } : whole;
}
