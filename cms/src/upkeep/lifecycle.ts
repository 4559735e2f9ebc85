import { startRedeploy, stopRedeploy } from '../api/redeploy/redeploy';
import type { SiteBuilds } from '../api/site-build/site-builds';
import { startWatchingDatabase, stopWatchingDatabase } from '../db/watch-database';
import { startMetrics } from './metrics';
import { pruning } from './pruning';

export async function startUpkeep(builds: SiteBuilds): Promise<void> {
  startMetrics(builds);
  startRedeploy(builds);
  await startWatchingDatabase();
  // Years of mail may be waiting to go, which the start need not wait for.
  void pruning.start();
}

export async function stopUpkeep(): Promise<void> {
  await Promise.all([pruning.stop(), stopRedeploy()]);
  await stopWatchingDatabase();
}
