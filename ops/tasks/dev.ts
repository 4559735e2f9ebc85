import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import type { FSWatcher } from 'vite';
import { readConfig } from '../../cms/src/runtime/config';
import { buildStale } from '../build/build-stale';
import { checkPort, claimDataDir } from '../cli/preflight';
import { createLiveReload } from '../dev/live-reload';
import { forward } from '../dev/proxy';
import { serveSpa } from '../dev/spa';
import { superviseServer } from '../dev/supervisor';
import { freePort } from '../support/ports';
import { whenStopped } from '../support/processes';
import { fromRoot } from '../support/root';

/** A change in these restarts the server. */
const WATCHED = ['shared/src', 'cms/src', 'cms/samples', 'site/src', 'site/public', 'site/builder'];
const NOT_A_SOURCE = /\.test\.tsx?$|^\.|~$/;
const SETTLE_MS = 200;

/** With Vite's watcher, because Node's loses a file that an editor saves by replacing it. */
function watchSources(watcher: FSWatcher, onChange: () => void): void {
  const folders = WATCHED.map((folder) => fromRoot(folder) + path.sep);
  let settling: NodeJS.Timeout | undefined;
  watcher.add(folders).on('all', (_, file) => {
    if (!folders.some((folder) => file.startsWith(folder))) return;
    if (NOT_A_SOURCE.test(path.basename(file))) return;
    clearTimeout(settling);
    settling = setTimeout(onChange, SETTLE_MS);
  });
}

/** The real server runs on a private port, behind a front that outlives its restarts. */
export async function main(_: string[], stop: AbortSignal): Promise<void> {
  const config = readConfig(process.env, process.cwd());
  await checkPort(config);
  (await claimDataDir(config))?.release();
  await buildStale([], stop);

  const port = await freePort();
  const front = http.createServer();
  const spa = await serveSpa(front);
  const reload = createLiveReload();
  front.on('request', (request, response) => {
    if (reload.handle(request, response) || spa.handle(request, response)) return;
    forward(request, response, port);
  });
  await once(front.listen(config.port, config.host), 'listening');

  const server = superviseServer(
    {
      HOST: '127.0.0.1',
      PORT: String(port),
      PUBLIC_URL: config.publicUrl,
      MIHENK_SKIP_BUILD: `spa,${process.env.MIHENK_SKIP_BUILD ?? ''}`,
    },
    reload.reloadBrowsers,
  );
  watchSources(spa.watcher, server.restart);

  await whenStopped(stop);
  await Promise.all([server.stop(), spa.close()]);
}
