import { followOtherInstances } from '../api/site-build/content-news';
import type { SiteBuilds } from '../api/site-build/site-builds';
import { closeBus } from './bus';
import { closeCounters } from './counters';

/** The bus is open by now: an instance declares itself while it has the database to itself. */
export async function joinInstances(builds: SiteBuilds): Promise<void> {
  followOtherInstances(builds);
}

export async function leaveInstances(): Promise<void> {
  await Promise.all([closeBus(), closeCounters()]);
}
