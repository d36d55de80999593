// A workbook with a tab for each week, as one list. Twin of packs/lists/tabs.py.

import { Refusal } from "../../../basics/js/refusal.js";
import { matches } from "./dialects.js";
import { checkedRows } from "./formats/sheets.js";
import { collector, inTab } from "./messages.js";
import { isWeek } from "./roles/weeks.js";

/** @import {Sheet, Workbook} from "./formats/sheets.js" */
/** @import {Warn} from "./messages.js" */
/** @import {Entry} from "./reading.js" */
/** @import {SourceRows} from "./rows.js" */

/** @param {string} name */
const namesWeeks = (name) =>
  isWeek(name) || matches("week_number")(name) || matches("term_name")(name);

/** Empty unless there are several. @param {Workbook} book */
export function weekTabs(book) {
  const found = book.filledSheets.filter(({ name }) => namesWeeks(name));
  return found.length > 1 ? found : [];
}

/**
 * Each tab is a list of its own. What is wrong with several is said of the first.
 * @param {Sheet[]} sheets
 * @param {(source: SourceRows, warn: Warn) => Entry[]} read
 * @param {import("./messages.js").Warning[]} warnings
 */
export function readTabs(sheets, read, warnings) {
  const said = new Set();
  return sheets.flatMap((sheet) => {
    const own = collector();
    try {
      let [source, label] = [checkedRows(sheet, own.warn), sheet.name];
      const tops = source.rows.filter((row) => isWeek(row.onlyText));
      if (tops.length === 1 && tops[0] === source.rows[0] && namesWeeks(label)) {
        // The tab's title, which may say more than its name.
        if (tops[0].onlyText.toLowerCase().startsWith(label.toLowerCase()))
          label = tops[0].onlyText;
        source = { ...source, rows: source.rows.slice(1) };
      }
      const entries = read(source, own.warn).map((entry) => placed(entry, sheet.name, label));
      for (const one of own.warnings.filter(({ message }) => !said.has(message))) {
        said.add(one.message);
        warnings.push({ ...one, message: inTab(sheet.name, one.message) });
      }
      return entries;
    } catch (error) {
      if (error instanceof Refusal) error.message = inTab(sheet.name, error.message);
      throw error;
    }
  });
}

/** @param {Entry} entry @param {string} name @param {string} label @returns {Entry} */
function placed(entry, name, label) {
  const { week, term, cells } = entry.place;
  const dated = week ? { week, term: term || name } : { week: namesWeeks(name) ? label : "", term };
  return { ...entry, place: { ...dated, group: name, cells: { Tab: name, ...cells } } };
}
