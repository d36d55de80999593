// Which format each cell of a workbook has, and what it shows.
// Twin of packs/lists/formats/office/cell_formats.py.

import DIALECTS from "../../../dialects.js";
import { addLocale, format } from "../../../../../libraries/js/office.js";
import { pattern, rewrite } from "../../dialects.js";
import { LIMITS } from "../../rows.js";
import { range } from "../../../model.js";

const DAYS_FROM_1900_TO_1904 = 1462;
const STRICTLY = { dateSpanLarge: false, dateErrorThrows: true };

export class CellFormats {
  /** @type {number[]} The format of each style. */
  ids = [];
  /** The code of each format. A workbook adds its own to those that are built in. */
  codes = new Map(
    Object.entries(DIALECTS.number_formats).flatMap(([code, ids]) => ids.map((id) => [id, code])),
  );
  is1904 = false;
  /** @type {ReturnType<typeof parsed>[]} */
  #ofStyle = [];

  /**
   * @param {number} column
   * @param {string | number} value
   * @param {number} style
   */
  shown(column, value, style) {
    this.#ofStyle[style] ??= parsed(this.codes.get(this.ids[style] ?? 0)?.slice(0, 255) ?? "");
    const { code, locale, hasDate } = this.#ofStyle[style];
    if (typeof value === "string") return { column, text: shownText(value, code) };
    // A workbook keeps 15 digits, so that 0.285 is 28.5% and not 28.4999%.
    const number = +value.toPrecision(15) + (hasDate && this.is1904 ? DAYS_FROM_1900_TO_1904 : 0);
    // General stands for the digits that this value needs, so that both readers show as many.
    const exact = code.replace(pattern("format_token", "g"), (token) =>
      token.toLowerCase() === "general" ? general(number) : token,
    );
    try {
      const text = format(exact, number, { ...STRICTLY, locale });
      return { column, text, isDate: hasDate && number >= 1 };
    } catch {
      return { column, text: format(general(number), number) };
    }
  }
}

/**
 * @param {string} text
 * @param {string} code
 */
function shownText(text, code) {
  // One long text can fill many cells, and a format would copy it for each.
  if (text.length > LIMITS.ENTRY_CHARACTERS || !/[@;]/.test(code)) return text;
  try {
    return format(code, text);
  } catch {
    return text;
  }
}

/**
 * A format's code, the locale of its names, and whether it shows a day, a month or a year.
 * @param {string} stored
 */
function parsed(stored) {
  const languages = DIALECTS.date_languages;
  const [, tag, id = ""] = pattern("format_locale").exec(stored) ?? [];
  const named = tag ?? languages[id.toUpperCase()];
  const code = rewrite("number_format", stored);
  const hasDate = /[dy]|mmm|aaa/i.test(rewrite("format_codes", code));
  return {
    code,
    locale: Object.values(languages).includes(named) ? withNames(named) : "en",
    hasDate,
  };
}

/**
 * Gives the library Unicode's names of months and days, which Python uses too, for its own.
 * @param {string} language
 */
function withNames(language) {
  /** @type {(dates: Date[], options: Intl.DateTimeFormatOptions) => any} */
  const names = (dates, options) => dates.map(new Intl.DateTimeFormat(language, options).format);
  const months = range(0, 12).map((month) => new Date(2023, month));
  const days = range(1, 8).map((day) => new Date(2023, 0, day));
  addLocale(
    {
      group: ",",
      mmmm: names(months, { month: "long" }),
      mmm: names(months, { month: "short" }),
      dddd: names(days, { weekday: "long" }),
      ddd: names(days, { weekday: "short" }),
    },
    language,
  );
  return language;
}

/**
 * The code for ten significant digits without trailing zeros, and for whole numbers in full.
 * @param {number} value
 */
function general(value) {
  const [digits, exponent] = Math.abs(value).toExponential(9).split("e").map(Number);
  const code = (/** @type {number} */ places) => (places > 0 ? `0.${"0".repeat(places)}` : "0");
  const decimals = (/** @type {number} */ number) => String(number).slice(2).length;
  if (exponent > -10 && exponent < 15) return code(decimals(digits) - exponent);
  return `${code(decimals(+digits.toFixed(5)))}E+00`;
}
