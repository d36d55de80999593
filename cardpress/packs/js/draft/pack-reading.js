// Reads a pack file as a draft. As in packs/document.py, every scalar is text: "no" and "007" stay.

import DECLARED from "../declared.js";
import { checkedDraft } from "./draft.js";
import { isGroup } from "./keys.js";
import { Refusal } from "../../../basics/js/refusal.js";

const { YAML_DEPTH, YAML_VALUES } = DECLARED.limits;

/**
 * Spells keys as the declaration does, and counts what aliases stand for.
 * @param {unknown} root
 * @param {string} name
 */
function tidied(root, name) {
  let values = 0;
  /** @param {unknown} value @param {number} depth @returns {unknown} */
  function tidy(value, depth) {
    if (++values > YAML_VALUES || depth > YAML_DEPTH) throw new Refusal("mine-too-deep", { name });
    if (Array.isArray(value)) return value.map((part) => tidy(part, depth + 1));
    if (!isGroup(value)) return value ?? "";
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [
        key.trim().toLowerCase().replace(/[ -]/g, "_"),
        tidy(part, depth + 1),
      ]),
    );
  }
  return tidy(root, 1);
}

/** The options on the line that `packFile` starts with. @param {string} text */
function commandOf(text) {
  const line = text.match(/^# The same cards: cardpress print .*/)?.[0] ?? "";
  const [seedOption = "", single, double, bare] =
    line.match(/ --seed[ =](?:'((?:[^']|'\\'')*)'|"((?:[^"\\]|\\.)*)"|(.+?)(?= --|$))/) ?? [];
  const seed = single?.replaceAll("'\\''", "'") ?? double?.replace(/\\(.)/g, "$1") ?? bare;
  // A quoted seed may hold what looks like an option.
  const words = line.replace(seedOption, "").split(/[\s=]+/);
  const valueOf = (/** @type {string} */ option) =>
    words.includes(option) ? (words[words.indexOf(option) + 1] ?? "") : "";
  return {
    seed: seed ?? null,
    everyoneWins: words.includes("--everyone-wins"),
    blank: words.includes("--blank"),
    as: valueOf("--as"),
    cards: valueOf("--cards"),
    ask: valueOf("--ask"),
  };
}

/**
 * Null if the file is a bare list, which the list reader takes.
 * @param {string} text
 * @param {string} name
 */
export async function readPackFile(text, name) {
  const { LineCounter, parseDocument } = await import("../../../libraries/js/yaml.js").catch(() => {
    throw new Refusal("mine-not-loaded");
  });
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false });
  const [mistake] = [...document.errors, ...document.warnings];
  const badLine = (/** @type {number} */ position) =>
    new Refusal("mine-bad-yaml", { name, line: `${lineCounter.linePos(position).line}` });
  if (mistake) throw badLine(mistake.pos[0]);
  let data;
  try {
    data = document.toJS();
  } catch {
    throw new Refusal("mine-too-deep", { name });
  }
  if (Array.isArray(data)) return null;
  const written = /** @type {any} */ (tidied(data, name));
  // A kind's key may stand alone, as in "clocks:".
  for (const [kind, { key }] of Object.entries(DECLARED.kinds)) {
    if (written?.[kind] === "") written[kind] = key.type === "group" ? {} : [];
  }
  try {
    const [draft, command] = [checkedDraft(written), commandOf(text)];
    return { draft, ...command, as: command.as || `${draft.as ?? ""}`.toLowerCase() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("mine-in-file", { name, problem: error.message });
  }
}
