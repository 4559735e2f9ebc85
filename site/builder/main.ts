import { fileURLToPath } from 'node:url';
import type { BuildOrder, BuildOutcome } from '@mihenk/shared/release';
import { buildRelease } from './build-release';
import { failureReason } from './failure-reason';
import { prepareWorkspace } from './workspace';

process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.NODE_ENV = 'production';

const siteDir = fileURLToPath(new URL('..', import.meta.url));
const root = process.cwd();
let workspace: { sharedDir: string } | undefined;

async function fulfil(order: BuildOrder): Promise<BuildOutcome> {
  try {
    workspace ??= prepareWorkspace(siteDir, root);
    await buildRelease(order, root, workspace.sharedDir);
    return { ok: true };
  } catch (error) {
    console.error(error);
    return { ok: false, reason: failureReason(error) };
  }
}

process.on('message', (order: BuildOrder) => {
  void fulfil(order).then((outcome) => process.connected && process.send?.(outcome));
});
process.on('disconnect', () => process.exit());
// The server may have gone while Astro was being loaded.
if (!process.connected) process.exit();
