/** What the clocks of a time zone show at an instant, as `YYYY-MM-DDTHH:mm`. */
export function clockIn(timeZone: string, instant: Date): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  }).formatToParts(instant);
  const part = (type: Intl.DateTimeFormatPartTypes): string =>
    parts.find((candidate) => candidate.type === type)?.value ?? '';
  return `${part('year')}-${part('month')}-${part('day')}T${part('hour')}:${part('minute')}`;
}

/** The calendar day (`YYYY-MM-DD`) that an instant falls on in a time zone. */
export function dayIn(timeZone: string, instant: Date = new Date()): string {
  return clockIn(timeZone, instant).slice(0, -'THH:mm'.length);
}

export function isCalendarDay(text: string): boolean {
  // A year outside these is a slip of the finger.
  if (!/^[12]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const date = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

/** `MM-DD`, checked against a leap year so that 29 February counts. */
export function isMonthDay(text: string): boolean {
  return isCalendarDay(`2000-${text}`);
}

const DAY_MS = 24 * 60 * 60 * 1000;
const QUARTER_HOUR_MS = 15 * 60 * 1000;

/**
 * The first instant of a calendar day in a time zone, or of the day so many after it. It is
 * searched for, since midnight does not exist on some days when clocks change.
 */
export function startOfDay(timeZone: string, day: string, daysLater = 0): Date {
  const midnightUtc = Date.parse(`${day}T00:00:00Z`) + daysLater * DAY_MS;
  const hasBegun = (instant: number): boolean =>
    Date.parse(`${dayIn(timeZone, new Date(instant))}T00:00:00Z`) >= midnightUtc;
  let [before, after] = [midnightUtc - DAY_MS, midnightUtc + DAY_MS];
  while (after - before > QUARTER_HOUR_MS) {
    const middle = before + Math.floor((after - before) / QUARTER_HOUR_MS / 2) * QUARTER_HOUR_MS;
    if (hasBegun(middle)) after = middle;
    else before = middle;
  }
  return new Date(after);
}

/**
 * When the clocks of a time zone show `YYYY-MM-DDTHH:mm`. A time that they show twice is the first
 * of the two, and one that they skip is put off by the length of the skip.
 */
export function instantOfClock(timeZone: string, clock: string): Date | undefined {
  const asUtc = Date.parse(`${clock}Z`);
  if (!isCalendarDay(clock.slice(0, 10)) || Number.isNaN(asUtc)) return undefined;
  const withOffsetAt = (near: number): Date =>
    new Date(asUtc + near - Date.parse(`${clockIn(timeZone, new Date(near))}Z`));
  const [before, after] = [withOffsetAt(asUtc - DAY_MS), withOffsetAt(asUtc + DAY_MS)];
  return [before, after].find((instant) => clockIn(timeZone, instant) === clock) ?? before;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(`${day}T00:00:00Z`) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Negative when `to` is the earlier day. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(`${to}T00:00:00Z`) - Date.parse(`${from}T00:00:00Z`)) / DAY_MS;
}

/** A day that the later month lacks becomes its last: 31 August and six months is 28 February. */
export function addMonths(day: string, months: number): string {
  const [year, month] = [Number(day.slice(0, 4)), Number(day.slice(5, 7))];
  const date = new Date(Date.UTC(year, month + months, 0));
  date.setUTCDate(Math.min(Number(day.slice(8)), date.getUTCDate()));
  return date.toISOString().slice(0, 10);
}
