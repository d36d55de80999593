// Writes a draft as a pack file.

import { SITE_PICTURE } from "./kinds.js";

/** @import { Draft } from "./draft.js" */
/** @import { Pack } from "./model.js" */

/** Plain where every YAML reader would see text; otherwise JSON, which is valid YAML. @param {string} text */
const scalar = (text) =>
  /^\p{L}[\p{L}\p{N} .'!?-]*$/u.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text).replace(
        /[\x7f-\xa0\xad\u2028\u2029\ufeff\ufffe\uffff]/g,
        (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );

/** @param {unknown} value @returns {string} */
function flow(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value.includes("?") ? JSON.stringify(value) : scalar(value);
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (!(value instanceof Object)) return `${value}`;
  return `{${Object.entries(value)
    .map(([key, part]) => `${key}: ${flow(part)}`)
    .join(", ")}}`;
}

/** Picture files stay behind, since they cannot travel in the one file. @param {import("./draft.js").Word} word */
function entry({ text, clue, sentence, picture }) {
  const extras = Object.entries({
    clue,
    sentence,
    picture: SITE_PICTURE.test(picture) ? "" : picture,
  });
  const lines = extras.flatMap(([key, value]) => (value ? `\n    ${key}: ${scalar(value)}` : []));
  return lines.length ? `  - text: ${scalar(text)}${lines.join("")}` : `  - ${scalar(text)}`;
}

/** @param {Draft} draft @param {Pack} pack What the draft settled to. @param {string} seed */
export function packFile(draft, pack, seed) {
  const { name, shapes } = pack.pattern;
  const keys = {
    title: pack.title,
    description: draft.description,
    tags: draft.tags.length ? draft.tags : "",
    ages: draft.ages,
    credit: pack.credit,
    language: pack.language,
    theme: pack.theme,
    ...(!pack.tickets && {
      grid: `${pack.rows}x${pack.columns}`,
      free: pack.free === "FREE" || (pack.free ?? false),
      header: pack.header.length ? pack.header : false,
    }),
    cards: pack.cards,
    per_page: pack.perPage,
    name_line: pack.nameLine || "",
    show: pack.show === "both" ? "" : pack.show,
    caller: pack.caller && "",
    pattern: shapes.length ? { name, shapes: shapes.map((rows) => rows.join(" ")) } : name,
    games: pack.games,
    length: pack.length,
    series: pack.series,
    ...(pack.kind !== "words" && { [pack.kind]: pack.tickets ? 90 : draft.options }),
  };
  return [
    `# The same cards: cardpress print ${pack.id}.yaml --seed ${scalar(seed)}`,
    ...Object.entries(keys).flatMap(([key, value]) =>
      value === "" ? [] : `${key}: ${flow(value)}`,
    ),
    ...(pack.kind === "words" ? ["words:", ...draft.words.map(entry)] : []),
    "",
  ].join("\n");
}
