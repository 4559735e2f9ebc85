import { dayIn, startOfDay } from '@mihenk/shared/dates';
import { config } from '../runtime/current-config';

/** The calendar day so many days from today, which keeps the samples around the present. */
export function dayFromToday(days: number): string {
  const { timeZone } = config();
  return dayIn(timeZone, startOfDay(timeZone, dayIn(timeZone), days));
}
