import { buildStale } from '../build/build-stale';
import { TARGETS } from '../build/targets';
import { run } from '../support/processes';
import { LAUNCHER } from '../support/root';

/** Makes the checkout ready to be packed. Running the CLI once is what bundles it. */
export async function main(_: string[], stop: AbortSignal): Promise<number> {
  await buildStale(
    TARGETS.map(({ name }) => name),
    stop,
  );
  return (await run(process.execPath, [LAUNCHER, '--version'], { stop })) ? 0 : 1;
}
