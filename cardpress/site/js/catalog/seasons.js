// What is in season on a given day. The holidays are in data/occasions.yaml.

/**
 * @typedef {object} Day
 * @property {string} [calendar]
 * @property {number | string} [month]
 * @property {number} [day]
 * @property {number} [weekday]
 * @property {number} [from]
 * @property {number} [easter]
 * @property {string[]} [new_moon]
 */
/** @typedef {{day: Day, weeks: number, lasts?: number}} Occasion */
/** @typedef {{occasions: number[], seasons: string[]}} Seasonal */

const SOUTHERN_ZONES =
  /^(Australia|Antarctica|America\/Argentina)\/|Auckland|Johannesburg|Santiago|Sao_Paulo|Montevideo|Asuncion|Buenos_Aires|La_Paz|Lima/;
// Later than any holiday that is in season.
const SEASON_RANK = 1000;

/** @param {Date} date @param {number} days */
const later = (date, days) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);

/** Western Easter, by Gauss's rule as Lichtenberg gives it. @param {number} year */
function easter(year) {
  const century = Math.floor(year / 100);
  const leaps = Math.floor((3 * century + 3) / 4);
  const cycle = year % 19;
  const moon = (19 * cycle + 15 + leaps - Math.floor((8 * century + 13) / 25)) % 30;
  const fullMoon = new Date(year, 2, 21 + moon - Math.floor((moon + cycle / 11) / 29), 12);
  return later(fullMoon, 7 - fullMoon.getDay());
}

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/**
 * The month and day in another calendar, such as "Kislev 25".
 * @param {string} calendar
 * @param {Date} date
 */
function dateIn(calendar, date) {
  const month = calendar === "hebrew" ? "long" : "numeric";
  formats[calendar] ??= new Intl.DateTimeFormat("en", { calendar, month, day: "numeric" });
  const parts = formats[calendar].formatToParts(date);
  return ["month", "day"].map((type) => parts.find((part) => part.type === type)?.value).join(" ");
}

/** @param {Day} day @param {Date} date */
function fallsOn(day, date) {
  const [month, dayOfMonth] = [date.getMonth() + 1, date.getDate()];
  if (day.easter !== undefined) return +later(easter(date.getFullYear()), day.easter) === +date;
  if (day.calendar) return dateIn(day.calendar, date) === `${day.month} ${day.day}`;
  if (day.new_moon) {
    const [first, last] = day.new_moon.map((text) => Number(text.replace("-", "")));
    const now = 100 * month + dayOfMonth;
    // Each Chinese month begins at a new moon.
    return first <= now && now <= last && dateIn("chinese", date).endsWith(" 1");
  }
  if (month !== day.month) return false;
  if (day.from === undefined) return dayOfMonth === day.day;
  return date.getDay() === day.weekday && dayOfMonth >= day.from && dayOfMonth < day.from + 7;
}

/**
 * How many days off the holiday is, or Infinity if it is not in season.
 * @param {Occasion} occasion
 * @param {Date} today
 */
function daysOff({ day, weeks, lasts = 0 }, today) {
  for (let days = -lasts; days <= 7 * weeks; days++)
    if (fallsOn(day, later(today, days))) return Math.abs(days);
  return Infinity;
}

/** @param {Date} today @param {string} zone */
function seasonOf(today, zone) {
  const quarter = Math.floor((today.getMonth() + 1) / 3) + (SOUTHERN_ZONES.test(zone) ? 2 : 0);
  return ["winter", "spring", "summer", "autumn"][quarter % 4];
}

/**
 * The packs that are in season, the nearest holiday first.
 * @template {Seasonal} T
 * @param {T[]} packs
 * @param {Occasion[]} occasions
 */
export function inSeason(
  packs,
  occasions,
  today = new Date(),
  zone = new Intl.DateTimeFormat().resolvedOptions().timeZone,
) {
  const days = occasions.map((occasion) => daysOff(occasion, today));
  const season = seasonOf(today, zone);
  const rank = (/** @type {T} */ pack) =>
    !pack.occasions.length && pack.seasons.includes(season)
      ? SEASON_RANK
      : Math.min(...pack.occasions.map((index) => days[index]));
  return packs.filter((pack) => rank(pack) < Infinity).sort((a, b) => rank(a) - rank(b));
}
