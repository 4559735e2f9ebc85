import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isUnder, SERVER, SITE_ASSETS } from '@mihenk/shared/urls';
import { isAnotherInstanceAhead, waitWhileBehind } from '../api/site-build/instance-sites';
import { logError } from '../runtime/log';
import { findStatic, type StaticFolders } from './find-static';
import { sendText } from './plain-answers';
import { serveMedia } from './serve-media';
import { serveMetrics } from './serve-metrics';
import { serveMissing } from './serve-missing';
import { traceRequest } from './trace-request';

export interface Rooms extends StaticFolders {
  api: RequestListener;
  panel: RequestListener;
  graphql: RequestListener;
  preview: RequestListener;
  /** While there is no release: the build that pages should wait for. */
  firstRelease: () => Promise<unknown> | undefined;
  isDatabaseUp: () => Promise<boolean>;
}

function decoded(path: string): string | undefined {
  try {
    return path.includes('%') ? decodeURIComponent(path) : path;
  } catch {
    return undefined;
  }
}

async function serveReadiness(
  { isDatabaseUp, releases }: Rooms,
  response: ServerResponse,
): Promise<void> {
  if (!(await isDatabaseUp())) sendText(response, 503, 'the database does not answer');
  else if (!releases.current) sendText(response, 503, 'no release of the site yet');
  else sendText(response, 200, 'ready');
}

function serveRead(
  rooms: Rooms,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  search: string,
): Promise<void> | void {
  if (path === SERVER.health) return sendText(response, 200, 'alive');
  if (path === SERVER.ready) return serveReadiness(rooms, response);
  if (path === SERVER.metrics) return serveMetrics(request, response);
  if (isUnder(path, SERVER.uploads))
    return serveMedia(request, response, path.slice(SERVER.uploads.length + 1));

  const serve = (): Promise<void> | void => {
    const found = findStatic(rooms, path);
    return found
      ? found.folder.send(request, response, found.file)
      : serveMissing(rooms.releases.current?.folder, request, response, path, search);
  };
  const building = rooms.firstRelease();
  if (building && !findStatic(rooms, path)) return building.then(serve);
  if (isUnder(path, SITE_ASSETS) && isAnotherInstanceAhead())
    return waitWhileBehind(() => findStatic(rooms, path) !== undefined).then(serve);
  return serve();
}

function dispatch(
  rooms: Rooms,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> | void {
  const url = request.url ?? '/';
  const mark = url.indexOf('?');
  const rawPath = mark < 0 ? url : url.slice(0, mark);

  if (isUnder(rawPath, SERVER.api)) return traceRequest(rooms.api, request, response, rawPath);
  if (isUnder(rawPath, SERVER.cms)) return traceRequest(rooms.panel, request, response, rawPath);
  if (rawPath === SERVER.graphql) {
    // With a query string, Strapi would read the body as any other: files to disk, past GraphQL's limit.
    if (request.method !== 'GET') request.url = rawPath;
    return traceRequest(rooms.graphql, request, response, rawPath);
  }

  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return sendText(response, 405);
  }
  if (isUnder(rawPath, SERVER.preview))
    return traceRequest(rooms.preview, request, response, rawPath);
  const path = decoded(rawPath);
  return path === undefined
    ? sendText(response, 400)
    : serveRead(rooms, request, response, path, mark < 0 ? '' : url.slice(mark));
}

/** Routes the one port. Static requests are answered here, ahead of Koa and with no query. */
export function createFrontDoor(rooms: Rooms): RequestListener {
  const fail = (response: ServerResponse, error: unknown): void => {
    logError('request failed', error);
    if (response.headersSent) response.destroy();
    else sendText(response, 500);
  };
  return (request, response) => {
    try {
      dispatch(rooms, request, response)?.catch((error: unknown) => fail(response, error));
    } catch (error) {
      fail(response, error);
    }
  };
}
