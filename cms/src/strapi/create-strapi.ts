import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { createStrapi, type Core } from '@strapi/strapi';
import { closeReaders } from '../db/read-aside';
import { reportFailedCommits } from '../db/report-failed-commits';
import { dataPath, productPath } from '../runtime/current-config';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export function createCms(): Core.Strapi {
  // Strapi writes into its app folder, and the package may be read-only. All that it needs to
  // read there is the list of dependencies, in which it finds its plugins.
  const appDir = dataPath('strapi');
  copyFileSync(productPath('cms/package.json'), path.join(appDir, 'package.json'));

  const ours = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const cms = createStrapi({ appDir, distDir: productPath('cms/dist') });
  // Strapi's handlers would exit without waiting for open requests.
  for (const signal of SIGNALS) {
    for (const listener of process.listeners(signal)) {
      if (!ours.has(listener)) process.off(signal, listener);
    }
  }
  reportFailedCommits(cms.db.connection);
  return cms;
}

/** Strapi's `destroy` also removes every listener of the process, the launcher's among them. */
export async function destroyCms(cms: Core.Strapi): Promise<void> {
  const listeners = process
    .eventNames()
    .map((event) => [event, process.rawListeners(event)] as const);
  await closeReaders();
  await cms.destroy();
  for (const [event, kept] of listeners) {
    for (const listener of kept) process.on(event, listener as () => void);
  }
}
