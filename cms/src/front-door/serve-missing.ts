import type { IncomingMessage, ServerResponse } from 'node:http';
import { localizedPath, splitLanguage } from '@mihenk/shared/urls';
import { findPage, isClosedForMaintenance, isFilePath } from './find-static';
import { sendMoved, sendText } from './plain-answers';
import type { StaticFolder } from './static-folder';

/** Answers a path of the site that no file is found for: not yet, not now, moved, or not at all. */
export function serveMissing(
  site: StaticFolder | undefined,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  search: string,
): Promise<void> | void {
  if (!site) {
    response.setHeader('Retry-After', '10');
    return sendText(response, 503, 'Site henüz hazır değil.\nThe site is not ready yet.');
  }
  if (isFilePath(path)) return sendText(response, 404);
  if (isClosedForMaintenance(site, path)) {
    response.setHeader('Retry-After', '600');
    return site.send(request, response, '/503.html', 503);
  }

  const { redirects } = site.manifest;
  const bare = path.endsWith('/') ? path.slice(0, -1) : path;
  const moved = Object.hasOwn(redirects, bare) ? redirects[bare] : findPage(site, bare) && bare;
  if (moved) return sendMoved(response, moved + search);

  const own = `${localizedPath('/404', splitLanguage(path).language)}/index.html`;
  const notFound = [own, '/404.html'].find((candidate) => site.has(candidate));
  return notFound ? site.send(request, response, notFound, 404) : sendText(response, 404);
}
