import { once } from 'node:events';
import { watch } from 'node:fs';
import http from 'node:http';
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

/** Vite watches `portal-admin` itself. */
const WATCHED = ['shared/src', 'cms/src', 'cms/samples', 'site/src', 'site/public', 'site/builder'];
const NOT_A_SOURCE = /\.test\.tsx?$|(^|[/\\])\.|~$/;
const SETTLE_MS = 200;

function watchSources(onChange: () => void, stop: AbortSignal): void {
  let settling: NodeJS.Timeout | undefined;
  for (const folder of WATCHED) {
    watch(fromRoot(folder), { recursive: true, signal: stop }, (_, file) => {
      if (NOT_A_SOURCE.test(file ?? '')) return;
      clearTimeout(settling);
      settling = setTimeout(onChange, SETTLE_MS);
    });
  }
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
  watchSources(server.restart, stop);

  await whenStopped(stop);
  await Promise.all([server.stop(), spa.close()]);
}
