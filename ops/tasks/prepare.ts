import { execFileSync } from 'node:child_process';
import { buildStale } from '../build/build-stale';
import { INSTALL_KIT, writeInstallKit } from '../build/install-kit';
import { TARGETS } from '../build/targets';
import { fromRoot, LAUNCHER } from '../support/root';

/** Makes the checkout ready to be packed. Running the CLI once is what bundles it. */
export async function main(_: string[], stop: AbortSignal): Promise<void> {
  await buildStale(
    TARGETS.map(({ name }) => name),
    stop,
  );
  execFileSync(process.execPath, [LAUNCHER, '--version']);
  writeInstallKit(fromRoot(INSTALL_KIT));
}
