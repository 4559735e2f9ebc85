import { mkdir, readdir, readFile, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { RELEASE_FILES, type ReleaseManifest } from '@mihenk/shared/release';
import { APP, APP_ASSETS, SERVER, SITE_ASSETS } from '@mihenk/shared/urls';
import { revisionOf } from '../api/redeploy/delivery';
import { Releases, type Release } from '../api/site-build/releases';
import { HASHED_CACHING, isHashedAsset } from '../front-door/static-folder';
import { pageHeaders } from '../http/security-headers';
import type { Config } from '../runtime/config';
import { dataPath, isHttps, setConfig } from '../runtime/current-config';
import { refuseServersFolder } from '../runtime/data-dir';
import { ifMissing, isWithin } from '../runtime/paths';
import { StartupError } from '../runtime/startup-error';
import { inOneLine } from './in-one-line';

/** Tells the host how to serve the folder, and tells the next export which files are its own. */
const GUIDE = 'mihenk-site.json';

const MOST_VAIN_ATTEMPTS = 10;

export interface ExportedSite {
  files: number;
  builtAt: string;
  guide: string;
}

function guideFor({ redirects, scriptHashes }: ReleaseManifest): object {
  return {
    passOn: [...Object.values(SERVER), ...Object.values(APP), APP_ASSETS],
    redirects,
    notFound: '/404.html',
    headers: {
      '/': { ...pageHeaders(isHttps(), scriptHashes), 'Cache-Control': 'no-cache' },
      [SITE_ASSETS]: { 'Cache-Control': HASHED_CACHING },
    },
  };
}

async function earlierFiles(dir: string): Promise<string[]> {
  const names = (await readdir(dir).catch(ifMissing)) ?? [];
  if (names.length === 0) return [];
  if (!names.includes(GUIDE))
    throw new StartupError(`${dir} is neither empty nor an earlier export. Name another folder.`);
  const { files } = JSON.parse(await readFile(path.join(dir, GUIDE), 'utf8')) as {
    files: string[];
  };
  return files.filter((file) => isWithin(dir, path.join(dir, file)));
}

/** The folder may be being served, so no file is ever seen half written. */
async function replace(file: string, write: (temporary: string) => Promise<void>): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await write(`${file}.new`);
  await rename(`${file}.new`, file);
}

async function removeWithEmptyFolders(dir: string, file: string): Promise<void> {
  await rm(path.join(dir, file), { force: true });
  for (let above = path.dirname(path.join(dir, file)); above.length > dir.length;) {
    if ((await readdir(above).catch(ifMissing))?.length !== 0) return;
    await rmdir(above);
    above = path.dirname(above);
  }
}

async function newestRelease(): Promise<Release> {
  const [release] =
    (await new Releases(dataPath('releases'), isHttps()).find(1).catch(ifMissing)) ?? [];
  if (release) return release;
  throw new StartupError(`${dataPath('releases')} holds no built site. "mihenk start" builds it.`);
}

/** `copied` has the hash of each file that an earlier attempt has written, and takes those of this one. */
async function write(
  dir: string,
  release: Release,
  copied: Map<string, string>,
): Promise<ExportedSite> {
  const { manifest, dir: source } = release.folder;
  if (manifest.maintenance)
    throw new StartupError('The site is closed for maintenance, and an export would open it.');

  const guide = path.join(dir, GUIDE);
  const revision = revisionOf(release.stamp.source);
  const writeGuide = (files: string[]): Promise<void> =>
    replace(guide, (to) =>
      writeFile(to, JSON.stringify({ revision, ...guideFor(manifest), files }, null, 2)),
    );
  // Assets before the pages that name them.
  const files = Object.keys(manifest.files).sort(
    (a, b) => Number(isHashedAsset(b)) - Number(isHashedAsset(a)),
  );
  const outdated = (await earlierFiles(dir)).filter((file) => !Object.hasOwn(manifest.files, file));

  // Listed before they are written, so that an interrupted export loses track of none.
  await writeGuide([...files, ...outdated]);
  // Written anew: a copy would keep the release's mode, which may shut the web server out.
  for (const file of files) {
    const hash = manifest.files[file]?.hash ?? '';
    if (copied.get(file) === hash) continue;
    const bytes = await readFile(path.join(source, RELEASE_FILES, file));
    await replace(path.join(dir, file), (to) => writeFile(to, bytes));
    copied.set(file, hash);
  }
  for (const file of outdated) await removeWithEmptyFolders(dir, file);
  await writeGuide(files);
  return { files: files.length, builtAt: release.stamp.builtAt, guide };
}

/**
 * A release is retired after two more publishes, which can happen while it is being copied. The
 * export then goes on with the newest one, for as long as it is getting further.
 */
async function writeNewest(dir: string): Promise<ExportedSite> {
  refuseServersFolder(dir);
  const copied = new Map<string, string>();
  for (let vain = 0; ;) {
    const before = copied.size;
    try {
      return await write(dir, await newestRelease(), copied);
    } catch (error) {
      if (copied.size === before) vain += 1;
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || vain === MOST_VAIN_ATTEMPTS)
        throw error;
    }
  }
}

/** Reads only the built release, so it can run beside the server. */
export function exportSite(config: Config, dir: string): Promise<ExportedSite> {
  setConfig(config);
  return inOneLine('The site was not exported', () => writeNewest(dir));
}
