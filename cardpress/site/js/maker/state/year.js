// A list with weeks. Once one is taken, the year is the teacher's, and each week is a pack.

import { unlessRefused } from "../../../../basics/js/refusal.js";
import { t } from "../../../../messages/js/messages.js";
import { shortened } from "../../../../packs/js/lists/counting.js";
import { SIZES } from "../../../../packs/js/lists/dialects.js";
import { readList, writeList } from "../../../../packs/js/lists/lists.js";
import { joined } from "../../../../packs/js/lists/parts.js";
import { fieldsIn } from "../../../../packs/js/lists/reading.js";
import { withChange } from "../../shared/draft-rules.js";
import { hasList, listOf, textOf } from "./drafts.js";
import { OF_A_PACK, isSame, newId, packOf, withPack } from "./state.js";

/** @import { Part } from "../../../../packs/js/lists/parts.js" */
/** @import { State } from "./state.js" */
/** @typedef {{id: string, title: string, weeks: Part[]}} Year */
/** @typedef {{from: number, to: number}} Span The indexes of its first week and its last. */

/** Enough for a few subjects, and little enough to leave storage to the packs. */
const MOST_YEARS = 6;

/**
 * The weeks on offer: those in the box, or else those of the year that its words were taken from.
 * @param {State} state
 * @returns {{weeks: Part[], title: string, taken: Span | null} | null}
 */
export function weeksOnOffer(state) {
  const { weeks = [], title = "" } = unlessRefused(() => listOf(state)) ?? {};
  // The first week's heading may have been read as the title.
  const own = weeks.some(({ label }) => label === title) ? "" : title;
  if (weeks.length) return { weeks, title: own || state.listTitle, taken: null };
  const year = hasList(state) && state.years.find(({ id }) => id === state.week?.year);
  return year ? { ...year, taken: state.week } : null;
}

/** @param {Part[]} weeks @param {Span} span */
const partOf = (weeks, { from, to }) => joined(weeks.slice(from, to + 1));

/**
 * The title and subtitle, with this week wherever the last one was named.
 * @param {State} state
 * @param {string} yearTitle
 * @param {Part} week
 * @param {Part | null} last
 */
function headingFor(state, yearTitle, week, last) {
  const typed = ["title", "subtitle"].map((key) => textOf(state, key));
  let [title, subtitle] = typed.map((text) =>
    last ? text.replace(last.name, () => week.name) : text,
  );
  if (!typed.some((text) => text.includes((last ?? week).name)))
    title = `${title || yearTitle || t("key-title-hint")}: ${week.name}`;
  if (!subtitle || subtitle === last?.topic) subtitle = week.topic;
  const most = SIZES.title_characters;
  return { title: shortened(title, most), subtitle: shortened(subtitle, most) };
}

/** @param {string} text */
const rolesIn = (text) => `${unlessRefused(() => readList(text))?.columns.map(({ role }) => role)}`;

/**
 * A new pack with these weeks' words, and the look, game and class of the one that is open.
 * @param {State} state
 * @param {Span} span
 * @returns {State}
 */
export function withWeeks(state, span, offer = weeksOnOffer(state)) {
  if (!offer) return state;
  const { title, taken } = offer;
  const weeks = offer.weeks.map((one) => ({
    ...one,
    entries: /** @type {any[]} */ (one.entries.map(fieldsIn)),
  }));
  const known = state.years.find((one) => one.title === title && isSame(one.weeks, weeks));
  const year = known ?? { id: newId(), title, weeks };
  const [week, last] = [partOf(weeks, span), taken && partOf(weeks, taken)];
  const listText = writeList(week.entries);
  const { name, listTitle, hasHeaderRow, pictures, was, downloaded } = OF_A_PACK;
  const pack = {
    ...packOf(state),
    ...{ name, listTitle, hasHeaderRow, pictures, was, downloaded },
    id: newId(),
    listText,
    columns: last && rolesIn(listText) === rolesIn(state.listText) ? state.columns : [],
    week: { year: year.id, ...span },
    draft: withChange(state.draft, { ...headingFor(state, title, week, last), sayings: "" }),
  };
  // A week that was only looked at is not worth a place in My packs.
  const wasUsed = state.downloaded?.fromFile === false || state.pictures.length || state.name;
  const isSpare = last && !wasUsed && state.listText === writeList(last.entries);
  return {
    ...withPack(state, pack),
    years: [year, ...state.years.filter((one) => one !== year)].slice(0, MOST_YEARS),
    left: isSpare ? { keep: null, erase: state.id } : state.left,
  };
}

/**
 * The first week of a file whose weeks the box cannot hold.
 * @param {State} state
 * @param {Part[]} weeks
 * @param {string} title
 */
export const withFirstWeek = (state, weeks, title) =>
  weeks.length ? withWeeks(state, { from: 0, to: 0 }, { weeks, title, taken: null }) : state;
