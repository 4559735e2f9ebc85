import { AsyncLocalStorage } from 'node:async_hooks';
import { Refusal } from '@mihenk/shared/errors';

// Times are stored as ISO text in UTC, which both databases sort and return alike.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const lag = new AsyncLocalStorage<number>();

export function now(): string {
  return new Date(Date.now() - (lag.getStore() ?? 0)).toISOString();
}

/** Dates what the work records so many days back. It is for the demo, whose samples need a past. */
export function daysAgo<T>(days: number, work: () => T): T {
  return lag.run(days * DAY, work);
}

export function fromNow(ms: number): string {
  return new Date(Date.now() + ms).toISOString();
}

export function isStale(stored: string, basedOn?: string): boolean {
  return basedOn !== undefined && Date.parse(basedOn) !== Date.parse(stored);
}

export function refuseStale(stored: string, basedOn?: string): void {
  if (isStale(stored, basedOn)) throw new Refusal('stale');
}

/**
 * The `updatedAt` for an edit: refused if the edit was based on an older one, and always later
 * than the stored one, so that two edits within a millisecond are still told apart.
 */
export function nextUpdatedAt(stored: string, basedOn?: string): string {
  refuseStale(stored, basedOn);
  return new Date(Math.max(Date.now(), Date.parse(stored) + 1)).toISOString();
}
