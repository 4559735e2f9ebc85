import { APP_ASSETS, isAppPath, isUnder, PAGES, splitLanguage } from '@mihenk/shared/urls';
import type { Releases } from '../api/site-build/releases';
import { isHashedAsset, type StaticFolder } from './static-folder';

const ERROR_PAGE = /^(\/en)?\/(404|503)$/;
const FILE_ENDING = /\.[A-Za-z0-9]+$/;

export interface StaticFolders {
  spa: StaticFolder;
  releases: Releases;
}

export interface StaticFile {
  folder: StaticFolder;
  file: string;
}

export function isFilePath(path: string): boolean {
  return FILE_ENDING.test(path);
}

export function isClosedForMaintenance(site: StaticFolder, path: string): boolean {
  return site.manifest.maintenance && !isUnder(splitLanguage(path).path, PAGES.verify);
}

export function findPage(site: StaticFolder, path: string): StaticFile | undefined {
  const file = path === '/' ? '/index.html' : `${path}/index.html`;
  return site.has(file) && !ERROR_PAGE.test(path) ? { folder: site, file } : undefined;
}

function findSiteFile({ kept }: Releases, path: string): StaticFile | undefined {
  // A page that is still open may ask for the assets of the release that it came from.
  const candidates = isHashedAsset(path) ? kept : kept.slice(0, 1);
  const holder = candidates.find(({ folder }) => folder.has(path));
  return holder && !path.endsWith('.html') ? { folder: holder.folder, file: path } : undefined;
}

/** The file that answers a path with 200, if there is one. */
export function findStatic({ spa, releases }: StaticFolders, path: string): StaticFile | undefined {
  if (isAppPath(path)) return { folder: spa, file: '/index.html' };
  if (isUnder(path, APP_ASSETS)) return spa.has(path) ? { folder: spa, file: path } : undefined;
  if (isFilePath(path)) return findSiteFile(releases, path);
  const site = releases.current?.folder;
  return site && !isClosedForMaintenance(site, path) ? findPage(site, path) : undefined;
}
