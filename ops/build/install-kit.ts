import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../support/root';

/** Where the package carries the kit. The manual and the Dockerfile name this folder too. */
export const INSTALL_KIT = 'ops/dist/install';

interface Lock {
  packages: Record<string, { dev?: boolean; link?: boolean }>;
}

const read = (file: string): unknown => JSON.parse(readFileSync(fromRoot(file), 'utf8'));

/**
 * Writes the manifest and the lockfile of a folder into which the package is to be installed.
 * npm ignores a lockfile inside a tarball, and would take whatever versions are the newest that
 * day. It keeps those that the folder's own lockfile names.
 */
export function writeInstallKit(folder: string): void {
  const { allowScripts } = read('package.json') as { allowScripts: Record<string, boolean> };
  const { packages, ...lock } = read('package-lock.json') as Lock;
  const name = 'mihenk-installation';
  const needed = Object.entries(packages).filter(
    ([place, { dev, link }]) => place.startsWith('node_modules/') && !dev && !link,
  );
  const files = {
    'package.json': { name, private: true, allowScripts },
    'package-lock.json': {
      ...lock,
      name,
      packages: { '': { name }, ...Object.fromEntries(needed) },
    },
  };
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries(files)) {
    writeFileSync(path.join(folder, file), `${JSON.stringify(content, null, 2)}\n`);
  }
}
