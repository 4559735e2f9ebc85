import { readFile } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { APP_ASSETS, isAppPath, isUnder } from '@mihenk/shared/urls';
import { createServer, type FSWatcher } from 'vite';
import { fromRoot } from '../support/root';

export interface SpaServer {
  /** Answers the request if it is for the SPA, and tells whether it was. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  watcher: FSWatcher;
  close(): Promise<void>;
}

/** Serves the SPA from its sources, with hot updates, in place of the built one. */
export async function serveSpa(server: Server): Promise<SpaServer> {
  const vite = await createServer({
    root: fromRoot('portal-admin'),
    base: `${APP_ASSETS}/`,
    cacheDir: fromRoot('.cache/vite'),
    appType: 'custom',
    clearScreen: false,
    server: { middlewareMode: true, hmr: { server } },
  });

  async function sendPage(response: ServerResponse): Promise<void> {
    const source = await readFile(fromRoot('portal-admin/index.html'), 'utf8');
    const html = await vite.transformIndexHtml('/index.html', source);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html);
  }

  return {
    handle(request, response): boolean {
      const [path = ''] = (request.url ?? '').split('?');
      if (isUnder(path, APP_ASSETS)) vite.middlewares(request, response);
      else if (!isAppPath(path)) return false;
      else sendPage(response).catch((error) => response.writeHead(500).end(String(error)));
      return true;
    },
    watcher: vite.watcher,
    close: () => vite.close(),
  };
}
