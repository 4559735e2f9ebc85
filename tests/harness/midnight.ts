import { setTimeout as sleep } from 'node:timers/promises';
import { dayIn, startOfDay } from '@mihenk/shared/dates';

/** Longer than any test file that counts days from today. */
export const MIDNIGHT_MARGIN_MS = 3 * 60_000;

/** A test that began on one day and ended on the next would disagree with the product on "today". */
export async function waitOutMidnight(timeZone = 'Europe/Istanbul'): Promise<void> {
  const midnight = startOfDay(timeZone, dayIn(timeZone), 1).getTime();
  if (midnight - Date.now() > MIDNIGHT_MARGIN_MS) return;
  while (Date.now() < midnight) await sleep(1000);
}
