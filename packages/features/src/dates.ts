import type { CategoryColumn } from "@evaltrap/table";

/** Inputs for the moment, an empty cell, the weekday, the time of year, and the time of day. */
export interface DateFeature {
  column: string;
  kind: "date";
  /** Whether `3/4/2021` is in April. */
  day_first: boolean;
  /** The mean and standard deviation of the training rows, in days since 1970. */
  center: number;
  scale: number;
}

export const DATE_WIDTH = 13;

const DAY = 86_400_000;
const YEAR = 365.2425;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const PARTS =
  /^(?:[a-z]{3,9},? )??(\d{1,4}|[a-z]{3,9})\.?[-/. ](\d{1,2}|[a-z]{3,9})\.?(?:[-/.]|,? )(\d{1,4})(?:(?:t|,? )(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|[-+]\d\d:?(?:\d\d)?)?)?$/;

/** Days since 1970 on the cell's own clock, since habits follow local time; NaN if it is no date. */
export function daysOf(text: string, isDayFirst: boolean): number {
  const match = text.length < 48 && PARTS.exec(text.toLowerCase());
  if (!match) return Number.NaN;
  const [, first, second, third, hours = "0", minutes = "0", seconds = "0", half] = match;
  const isNamed = (part: string): boolean => part > "9";
  const [year, month, day] = /^\d{4}$/.test(first)
    ? [first, second, third]
    : isNamed(second) || (isDayFirst && !isNamed(first))
      ? [third, second, first]
      : [third, first, second];
  // A version such as 1.2.10 is no date, so a year of two digits needs a slash or a month's name.
  if (year.length !== 4 && !(year.length === 2 && /[/a-z]/i.test(text))) return Number.NaN;
  const index = isNamed(month) ? MONTHS.indexOf(month.slice(0, 3)) : Number(month) - 1;
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) < 69 ? 2000 : 1900);
  const midnight = new Date(Date.UTC(fullYear, index, Number(day)));
  if (midnight.getUTCMonth() !== index) return Number.NaN;
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  return midnight.getTime() / DAY + (hour + (Number(minutes) + Number(seconds) / 60) / 60) / 24;
}

/** How a column writes its dates, or null if under nine in ten of its values are dates. */
export function dateOrderOf({
  levels,
}: CategoryColumn): { isDayFirst: boolean; isGuessed: boolean } | null {
  const sample = levels.slice(0, 2000);
  const [dayFirst, monthFirst] = [true, false].map((order) =>
    sample.map((level) => daysOf(level, order)),
  );
  const [byDay, byMonth] = [dayFirst, monthFirst].map(
    (days) => days.filter(Number.isFinite).length,
  );
  if (Math.max(byDay, byMonth) < Math.max(1, 0.9 * sample.length)) return null;
  if (byDay !== byMonth) return { isDayFirst: byDay > byMonth, isGuessed: false };
  // Dates with dots are European.
  const isDayFirst = /^\d+\./.test(sample[0]);
  const differ = dayFirst.some((days, at) => !Object.is(days, monthFirst[at]));
  return { isDayFirst, isGuessed: differ && !isDayFirst };
}

/** Each row's date in days; NaN where it has none. */
export function daysByRow({ levels, codes }: CategoryColumn, isDayFirst: boolean): Float64Array {
  const days = levels.map((level) => daysOf(level, isDayFirst));
  return Float64Array.from(codes, (code) => days[code] ?? Number.NaN);
}

/** Cycles are given as a sine and a cosine, so that December lies beside January. */
export function encodeDate(
  { center, scale }: DateFeature,
  days: number,
  inputs: Float32Array,
): void {
  if (Number.isNaN(days)) {
    inputs[1] = 1;
    return;
  }
  // A placeholder such as 9999-12-31 must not swamp the other inputs.
  inputs[0] = Math.max(-5, Math.min(5, (days - center) / scale));
  inputs[2 + new Date(days * DAY).getUTCDay()] = 1;
  const [season, hour] = [days / YEAR, days - Math.floor(days)].map((turns) => 2 * Math.PI * turns);
  inputs.set([Math.sin(season), Math.cos(season), Math.sin(hour), Math.cos(hour) - 1], 9);
}
