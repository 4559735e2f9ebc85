import type { SiteBuilds } from '../api/site-build/site-builds';
import { closeCounters } from './counters';

export async function joinInstances(_builds: SiteBuilds): Promise<void> {}

export async function leaveInstances(): Promise<void> {
  await closeCounters();
}
