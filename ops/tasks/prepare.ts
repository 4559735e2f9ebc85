import { execFileSync } from 'node:child_process';
import { buildStale } from '../build/build-stale';
import { TARGETS } from '../build/targets';
import { LAUNCHER } from '../support/root';

/** Makes the checkout ready to be packed. Running the CLI once is what bundles it. */
export async function main(_: string[], stop: AbortSignal): Promise<void> {
  await buildStale(
    TARGETS.map(({ name }) => name),
    stop,
  );
  execFileSync(process.execPath, [LAUNCHER, '--version']);
}
