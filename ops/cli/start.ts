import { readConfig } from '../../cms/src/runtime/config';
import { whenStopped } from '../support/processes';
import { STOPPED } from './announcements';
import { checkPort, claimDataDir } from './preflight';
import { buildWhatIsStale, loadServer, type StartOptions } from './server-bundle';
import { welcomeText } from './welcome';

const STOP_DEADLINE_MS = 60_000;

function enforceStopDeadline(): void {
  setTimeout(() => {
    console.error(`Mihenk did not stop within ${STOP_DEADLINE_MS / 1000} seconds, and was ended.`);
    process.exit(1);
  }, STOP_DEADLINE_MS).unref();
}

export async function start(options: StartOptions, stop: AbortSignal): Promise<void> {
  const config = readConfig(process.env, process.cwd());
  await checkPort(config);
  const lock = await claimDataDir(config);
  void whenStopped(stop).then(enforceStopDeadline);
  try {
    await buildWhatIsStale(stop);

    console.log('Starting the server…');
    const server = await loadServer().startServer(config, options);
    try {
      console.log('Bringing the website up to date…');
      const site = await Promise.race([whenStopped(stop), server.siteLive]);
      if (site) console.log(welcomeText(config, server, site));
      await whenStopped(stop);
    } finally {
      await server.stop();
    }
    console.log(STOPPED);
  } finally {
    lock.release();
  }
}
