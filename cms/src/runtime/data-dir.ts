import { mkdirSync, rmSync } from 'node:fs';
import { config, dataPath } from './current-config';
import { isWithin } from './paths';
import { StartupError } from './startup-error';

export function prepareDataDir(): void {
  mkdirSync(config().dataDir, { recursive: true, mode: 0o700 });
  // Whatever lies here was left by an upload that a crash cut off.
  rmSync(dataPath('temporary'), { recursive: true, force: true });
  rmSync(dataPath('previews'), { recursive: true, force: true });
  for (const folder of ['media', 'releases', 'builder', 'strapi'] as const) {
    mkdirSync(dataPath(folder), { recursive: true });
  }
  for (const folder of ['privateFiles', 'previews', 'temporary'] as const) {
    mkdirSync(dataPath(folder), { recursive: true, mode: 0o700 });
  }
  // Strapi's upload code asks the operating system for its scratch folder.
  for (const name of ['TMPDIR', 'TEMP']) process.env[name] = dataPath('temporary');
}

/** For a place that the operator names: these folders are served to anyone, or emptied. */
export function refuseServersFolder(place: string): void {
  for (const folder of ['public', 'privateFiles', 'releases', 'previews', 'temporary'] as const) {
    if (isWithin(dataPath(folder), place))
      throw new StartupError(`${dataPath(folder)} is the server’s own folder. Use another one.`);
  }
}
