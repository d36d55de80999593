// A list's weeks or other parts, and the ones that `where` asks for. Twin of packs/lists/parts.py.

import { mostly, strip } from "./counting.js";
import { SIZES, matches, pattern, rewrite } from "./dialects.js";
import { sameName } from "./header.js";
import { refusal } from "./messages.js";

/** @import {Entry} from "./reading.js" */
/**
 * @typedef {object} Part "Week 6: silent k" has the name "Week 6" and the topic "silent k".
 * @property {string} label
 * @property {string} name
 * @property {string} topic
 * @property {number} number Its own, or else its place. 0 for one such as "Review" among numbered ones.
 * @property {string} key
 * @property {number} place Its index among all the parts.
 * @property {Entry[]} entries
 */

/** Empty unless there are several. @param {Entry[]} entries */
export function weeksOf(entries, name = "Week") {
  const weeks = partsOf(entries, weekLabels(entries), name);
  return weeks.length > 1 ? weeks : [];
}

/** @param {string} name @param {Entry[]} entries @param {import("./messages.js").Warn} warn */
export function partsBy(name, entries, warn) {
  const labels = labelsUnder(name, entries);
  if (!labels.some(Boolean)) {
    const names = columnNames(entries);
    const code = names.length ? "list-no-such-name" : "list-no-weeks";
    throw refusal(0, code, { text: name, choices: listed(names) });
  }
  const lost = entries.filter((_, at) => !labels[at]);
  if (lost.length && matches("week_header")(name))
    warn(lost[0].line, "list-in-no-week", { text: lost[0].text, count: lost.length });
  return partsOf(entries, labels, name);
}

/** @param {Entry[]} entries */
const columnNames = (entries) => [
  ...new Set(entries.flatMap(({ place }) => Object.keys(place.cells))),
];

/**
 * Each entry's cell in the column of that name, or else what the name can stand for.
 * @param {string} name
 * @param {Entry[]} entries
 */
export function labelsUnder(name, entries) {
  const weeks = weekLabels(entries);
  if (matches("week_header")(name) && weeks.some(Boolean)) return weeks;
  const same = columnNames(entries).find((one) => sameName(one, name));
  if (same) return entries.map(({ place }) => place.cells[same] ?? "");
  const [terms, groups] = [entries.map((e) => e.place.term), entries.map((e) => e.place.group)];
  if (matches("term_header")(name)) return terms.some(Boolean) ? terms : groups;
  if (weeks.some((label) => label.toLowerCase().split(" ").includes(name.toLowerCase())))
    return weeks;
  return ["week", "unit", "group"].some((one) => matches(`${one}_header`)(name)) ? groups : [];
}

/** Where the weeks start again each term, the term is part of their names. @param {Entry[]} entries */
function weekLabels(entries) {
  const places = entries.map(({ place }) => place);
  const dated = places.filter(({ week }) => week);
  const numbers = dated.map(({ week }) => numbered(week, "week_number")[1] || week);
  const startAgain =
    new Set(numbers).size < new Set(dated.map(({ term }, at) => `${term}\t${numbers[at]}`)).size;
  return places.map(({ term, week }) => (startAgain && term && week ? `${term}, ${week}` : week));
}

/**
 * What stands before a label's number, that number with any letter, and the label up to it.
 * @param {string} label
 * @param {string} way
 */
function numbered(label, way) {
  const found = pattern(way).exec(label);
  return found ? [found[1] ?? "", found[2].toLowerCase(), found[0]] : [label, "", label];
}

/**
 * @param {Entry[]} entries
 * @param {string[]} labels
 * @param {string} noun A tab that is called "6" is "Week 6".
 * @returns {Part[]}
 */
function partsOf(entries, labels, noun) {
  const distinct = [...new Set(labels)].filter(Boolean);
  const way = mostly(distinct, matches("week_number"), 1 / 2) ? "week_number" : "unit_number";
  /** @type {Map<string, Part>[]} */
  const [same, byLabel] = [new Map(), new Map()];
  for (const label of distinct) {
    const [before, key, name] = numbered(label, way);
    const [id, start] = [
      `${before.toLowerCase()}\t${key}`,
      matches("bare_week")(label) ? `${noun} ` : "",
    ];
    const topic = rewrite("week_topic", label.slice(name.length));
    const part = same.get(id) ?? {
      label: start + label,
      name: start + name,
      topic,
      number: parseInt(key) || 0,
      key,
      place: 0,
      entries: [],
    };
    same.set(id, part);
    byLabel.set(label, part);
  }
  entries.forEach((entry, at) => byLabel.get(labels[at])?.entries.push(entry));
  let parts = [...same.values()];
  const keys = parts.flatMap(({ key }) => key || []);
  if (new Set(keys).size < keys.length || 2 * keys.length < parts.length)
    parts = parts.map((part, at) => ({ ...part, number: at + 1, key: `${at + 1}` }));
  return parts
    .sort((one, other) => Number(!one.key) - Number(!other.key) || one.number - other.number)
    .map((part, place) => ({ ...part, place, key: part.key || part.label.toLowerCase() }));
}

/**
 * Those that a value such as "6", "1-6", "1,3" or "Animals" names.
 * @param {Part[]} parts
 * @param {string} value
 */
export function chosen(parts, value) {
  const found = (matching(parts, value).length ? [value] : value.split(",")).flatMap((piece) => {
    const [text, choices] = [strip(piece, " "), listed(parts.map(({ name }) => name))];
    if (!matching(parts, text).length) throw refusal(0, "list-no-such-part", { text, choices });
    return matching(parts, text);
  });
  return parts.filter((part) => found.includes(part));
}

/** @param {Part[]} parts @param {string} text */
function matching(parts, text) {
  const value = text.toLowerCase();
  const named = parts.filter((p) =>
    [p.label, p.name, p.topic].some((one) => one.toLowerCase() === value),
  );
  if (named.length) return value ? named : [];
  const [, low, high = low] = pattern("week_span").exec(value) ?? [];
  if (!low) return parts.filter(({ key }) => key === value);
  return parts.filter(({ key, number }) => /^[0-9]/.test(key) && +low <= number && number <= +high);
}

/**
 * The parts as one, for a review. A word that several of them have is there once.
 * @param {Part[]} parts
 * @returns {Part}
 */
export function joined(parts) {
  if (parts.length === 1) return parts[0];
  const firstWith = new Map();
  const entries = parts.flatMap((part) =>
    part.entries.filter(({ text, picture, note = "" }) => {
      const square = `${text || picture}\t${note}`;
      return firstWith.set(square, firstWith.get(square) ?? part).get(square) === part;
    }),
  );
  const [first, last] = [parts[0], parts[parts.length - 1]];
  // After "Week 1", "Week 6" is only "6".
  const start = /^(.*?)[0-9]+[a-z]?$/.exec(first.name)?.[1] ?? "";
  const rest = parts
    .slice(1)
    .map(({ name }) => (name.startsWith(start) ? name.slice(start.length) : name));
  const isRun = last.place - first.place === parts.length - 1 && /[0-9]/.test(first.name);
  const name = isRun ? `${first.name}–${rest.at(-1)}` : [first.name, ...rest].join(", ");
  return { label: name, name, topic: "", number: 0, key: "", place: 0, entries };
}

/** @param {string[]} names */
function listed(names) {
  const most = SIZES.most_listed_parts;
  return names.length <= most ? names : [...names.slice(0, most - 2), "…", ...names.slice(-1)];
}
