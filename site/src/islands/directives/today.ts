import { dayIn } from '@mihenk/shared/dates';
import type { ClientDirective } from 'astro';

export interface Calendar {
  timeZone: string;
  /** As `MM-DD`. */
  dates: string[];
}

const DAY_MS = 86_400_000;
const SHOWN_KEY = 'mihenk.specialDayShown';

/** A browser may refuse all storage. Then the island shows on each visit. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Spares most visits the loading of time zones, which holds up a phone for a tenth of a second. */
function isNear(date: string): boolean {
  return [-DAY_MS, 0, DAY_MS].some((shift) =>
    new Date(Date.now() + shift).toJSON().startsWith(date, 5),
  );
}

/** Loads an island on its dates alone, and once a day. */
const today: ClientDirective = (load, { value }) => {
  const { timeZone, dates } = value as unknown as Calendar;
  if (!dates.some(isNear)) return;
  const day = dayIn(timeZone);
  if (!dates.includes(day.slice(5)) || storage()?.getItem(SHOWN_KEY) === day) return;
  void load().then(async (hydrate) => {
    await hydrate();
    storage()?.setItem(SHOWN_KEY, day);
  });
};

export default today;
