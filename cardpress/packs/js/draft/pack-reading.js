// Reads a pack file as a draft.

import DECLARED from "../declared.js";
import { checkedDraft } from "./draft.js";
import { readValue } from "./keys.js";
import { namedList, withListRead } from "./list-file.js";
import { decode } from "../lists/encodings.js";
import { collector } from "../lists/messages.js";
import { Refusal } from "../../../basics/js/refusal.js";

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
 * Takes out each value that the command may accept but a browser cannot, such as 20,000 cards.
 * Returns the refusals.
 * @param {Record<string, unknown>} written
 */
function dropUnusable(written) {
  return Object.entries(DECLARED.settings).flatMap(([name, key]) => {
    try {
      if ("in_browser" in key && written[name]) readValue(written[name], key, name);
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      delete written[name];
      return [error];
    }
  });
}

/**
 * Null if the file is a bare list, which the list reader takes.
 * @param {File} file
 * @param {File[]} lists Those that came with it, one of which its `words` may name.
 */
export async function readPackFile(file, lists = []) {
  const { name } = file;
  /**
   * @param {unknown} error
   * @returns {never}
   */
  function refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("mine-in-file", { name, problem: error.message });
  }
  const { parseYaml } = await import("./document.js").catch(() => {
    throw new Refusal("mine-not-loaded");
  });
  const found = collector();
  const text = await decode(new Uint8Array(await file.arrayBuffer()), "", "", found.warn).catch(
    refuse,
  );
  const parsed = /** @type {any} */ (parseYaml(text, name) ?? "");
  if (Array.isArray(parsed)) return null;
  const listed = namedList(parsed) ? await withListRead(parsed, lists).catch(refuse) : null;
  const [written, weeks] = [listed?.written ?? parsed, listed?.weeks ?? []];
  // A kind's key may stand alone, as in "clocks:".
  for (const [kind, { key }] of Object.entries(DECLARED.kinds)) {
    if (written[kind] === "") written[kind] = key.type === "group" ? {} : [];
  }
  if (typeof written.theme === "string") written.theme = written.theme.toLowerCase();
  const warnings = [...found.warnings, ...(listed?.warnings ?? []), ...dropUnusable(written)];
  try {
    const [draft, command] = [checkedDraft(written), commandOf(text)];
    return {
      draft,
      ...command,
      as: command.as || `${draft.as ?? ""}`.toLowerCase(),
      weeks,
      warnings,
    };
  } catch (error) {
    return refuse(error);
  }
}
