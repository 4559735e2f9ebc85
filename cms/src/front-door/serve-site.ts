import type { IncomingMessage, ServerResponse } from 'node:http';
import { isUnder, localizedPath, PAGES, splitLanguage } from '@mihenk/shared/urls';
import type { Releases } from '../api/site-build/releases';
import { sendMoved, sendText } from './plain-answers';
import { isHashedAsset, type StaticFolder } from './static-folder';

const ERROR_PAGE = /^(\/en)?\/(404|503)$/;
const FILE_ENDING = /\.[A-Za-z0-9]+$/;

function pageFile(site: StaticFolder, path: string): string | undefined {
  const file = path === '/' ? '/index.html' : `${path}/index.html`;
  return site.has(file) && !ERROR_PAGE.test(path) ? file : undefined;
}

function serveFile(
  releases: Releases,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
): Promise<void> | void {
  // A page that is still open may ask for the assets of the release that it came from.
  const candidates = isHashedAsset(path) ? releases.kept : releases.kept.slice(0, 1);
  const holder = path.endsWith('.html')
    ? undefined
    : candidates.find(({ folder }) => folder.has(path));
  return holder ? holder.folder.send(request, response, path) : sendText(response, 404);
}

function servePage(
  site: StaticFolder,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  search: string,
): Promise<void> | void {
  const { maintenance, redirects } = site.manifest;
  if (maintenance && !isUnder(splitLanguage(path).path, PAGES.verify)) {
    response.setHeader('Retry-After', '600');
    return site.send(request, response, '/503.html', 503);
  }

  const file = pageFile(site, path);
  if (file) return site.send(request, response, file);

  const bare = path.endsWith('/') ? path.slice(0, -1) : path;
  const moved = Object.hasOwn(redirects, bare) ? redirects[bare] : pageFile(site, bare) && bare;
  if (moved) return sendMoved(response, moved + search);

  const own = `${localizedPath('/404', splitLanguage(path).language)}/index.html`;
  const notFound = [own, '/404.html'].find((candidate) => site.has(candidate));
  return notFound ? site.send(request, response, notFound, 404) : sendText(response, 404);
}

export function serveSite(
  releases: Releases,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  search: string,
): Promise<void> | void {
  const site = releases.current?.folder;
  if (!site) {
    response.setHeader('Retry-After', '10');
    return sendText(response, 503, 'Site henüz hazır değil.\nThe site is not ready yet.');
  }
  return FILE_ENDING.test(path)
    ? serveFile(releases, request, response, path)
    : servePage(site, request, response, path, search);
}
