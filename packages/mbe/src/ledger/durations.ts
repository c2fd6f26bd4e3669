const SECONDS: Record<string, number> = {
  ns: 1e-9,
  us: 1e-6,
  µs: 1e-6,
  ms: 1e-3,
  s: 1,
  sec: 1,
  second: 1,
  m: 60,
  min: 60,
  minute: 60,
  h: 3600,
  hr: 3600,
  hour: 3600,
  d: 86_400,
  day: 86_400,
};
const PART = /\s*(?:(\d+):(\d\d):(\d\d(?:\.\d+)?)|(\d+(?:\.\d+)?) ?([a-zµ]+),?)/gy;

/** The seconds in `387ms`, `4.4min`, `1h 2m 3s`, `0 days 00:06:17.148` or `PT6M17S`; NaN for other text. */
export function secondsIn(cell: string): number {
  const isIso = /^P(\d+D)?T/.test(cell);
  // A lone capital, as in 7M, is more often a size than a time.
  const text = isIso ? cell.replace(/[PT]/g, "").toLowerCase() : cell;
  let [seconds, length] = [0, 0];
  for (const [part, hours, minutes, rest, amount, unit] of text.matchAll(PART)) {
    seconds += unit
      ? Number(amount) * Number(SECONDS[unit] ?? SECONDS[unit.replace(/s$/, "")])
      : 3600 * Number(hours) + 60 * Number(minutes) + Number(rest);
    length += part.length;
  }
  return length > 0 && length === text.length ? seconds : Number.NaN;
}
