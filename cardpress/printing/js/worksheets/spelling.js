// Look, cover, write, check: each word, and lines on which to write it from memory.

import { hasPicture } from "../../../game/js/deck-items.js";
import { range } from "../../../packs/js/model.js";
import { area, box, inset } from "../decks/drawing.js";
import { at, evenGroups } from "./page.js";
import { baseline, ruledLines } from "./ruling.js";

/** @import { PageDrawing } from "./page.js" */
/** @import { Ruling } from "./ruling.js" */

const [LABELS, GAP, TICK, MOST_TRIES] = [30, 12, 18, 3];

/**
 * @param {PageDrawing} drawing
 * @param {number[]} items
 * @param {Ruling} ruling
 */
export function spellingPages(drawing, items, ruling) {
  const { catalog, loaded } = drawing;
  const { pack } = loaded;
  const heading = {
    name: catalog.text("worksheet-look-cover"),
    task: catalog.text("worksheet-look-cover-task"),
    signed: true,
  };
  const room = drawing.room(heading);
  const groups = evenGroups(items, Math.floor((room.height - LABELS) / ruling.row));
  const height = Math.floor(Math.min((room.height - LABELS) / groups[0].length, ruling.row * 1.6));
  const pictured = items.filter((index) => hasPicture(pack, pack.items[index]));
  const longest = Math.max(...items.map((index) => pack.items[index].text.length));
  const side = pictured.length ? Math.min(height - 12, 60) : 0;
  const model = area(
    0,
    3,
    Math.min(Math.max(130, longest * 15 + 20) + side, room.width * 0.42),
    height - 6,
  );
  const first = model.width + 2 * GAP;
  const across = room.width - first + GAP;
  const needed = longest * ruling.letter + TICK + 2 * GAP;
  const tries = Math.max(1, Math.min(MOST_TRIES, Math.floor(across / needed)));
  const lefts = range(0, tries).map((one) => first + (one * across) / tries);
  const width = across / tries - GAP;

  const row = drawing.piece(
    "spelling row",
    () => [
      box("work-plate", model),
      ...lefts.flatMap((left) => [
        ...ruledLines(ruling, left, width - TICK - 6, height),
        box(
          "work-tick",
          area(left + width - TICK, baseline(ruling, height) - TICK + 1, TICK, TICK),
        ),
      ]),
    ],
    [room.width + 1, height],
  );
  /** @param {string} id @param {number} left @param {number} wide */
  const label = (id, left, wide) => {
    const place = area(left, 0, wide, LABELS - 5);
    const text = drawing.words("deck-badge-text", catalog.text(id), inset(place, 8, 3), "bold", 14);
    return [box("deck-label", place), text];
  };
  const labels = drawing.piece(
    "spelling labels",
    () => [
      ...label("worksheet-look", 0, model.width),
      ...lefts.flatMap((left, one) =>
        label(one ? "worksheet-again" : "worksheet-write", left, width),
      ),
    ],
    [room.width + 1, LABELS],
  );
  const text = area(side + 10, model.top + 2, model.width - side - 18, model.height - 4);
  const [words, pictures] = [
    drawing.fitted(
      items.map((index) => ({ index, form: "text" })),
      text,
      ruling.type * 1.35,
    ),
    drawing.fitted(
      pictured.map((index) => ({ index, form: "picture" })),
      { width: side, height: side },
      20,
    ),
  ];

  return groups.map((group) => {
    const fold = area(room.left + model.width + GAP, room.top, 2, LABELS + group.length * height);
    const rows = group.map((index, place) => {
      const picture = pictures[pictured.indexOf(index)];
      return at(
        { left: room.left, top: room.top + LABELS + place * height },
        row,
        ...(picture ? [at({ left: 8, top: (height - side) / 2 }, picture)] : []),
        at(text, words[items.indexOf(index)]),
      );
    });
    return drawing.page(heading, [
      at(room, labels),
      drawing.placed(box("deck-fold", fold), fold),
      ...rows,
    ]);
  });
}
