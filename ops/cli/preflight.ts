import { once } from 'node:events';
import { mkdir, mkdtemp, rmdir } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import type { Config } from '../../cms/src/runtime/config';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { tryLock, type FileLock } from '../support/file-lock';

function listenProblem(code: string | undefined, { host, port }: Config): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use: stop what uses it, or set PORT.`;
    case 'EACCES':
      return `This user may not listen on port ${port}: set PORT to one above 1023.`;
    default:
      return `HOST must be an address of this machine, and "${host}" is not (${code}).`;
  }
}

export async function checkPort(config: Config): Promise<void> {
  const probe = net.createServer((socket) => socket.destroy()).listen(config.port, config.host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new StartupError(listenProblem((error as NodeJS.ErrnoException).code, config));
  }
  await once(probe.close(), 'close');
}

function unwritable(dataDir: string, error: unknown): StartupError {
  const { code } = error as NodeJS.ErrnoException;
  return new StartupError(
    `Cannot write to ${dataDir} (${code}): set DATA_DIR to a folder that this user may write to.`,
  );
}

/** Node's recursive mkdir never returns where a file system refuses new folders with ENOENT. */
async function makeFolder(folder: string, mode?: number): Promise<void> {
  const parent = path.dirname(folder);
  if (parent === folder) return;
  await makeFolder(parent);
  await mkdir(folder, { mode }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
}

/** Makes sure of the data folder and of having it alone: releases and scratch files are one process's. */
export async function claimDataDir({ dataDir }: Config): Promise<FileLock> {
  let lock: FileLock | undefined;
  try {
    await makeFolder(dataDir, 0o700);
    await rmdir(await mkdtemp(path.join(dataDir, '.probe-')));
    lock = tryLock(path.join(dataDir, 'server.lock'));
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.match(/^(E[A-Z]+$|SQLITE_)/)
      ? unwritable(dataDir, error)
      : error;
  }
  if (lock) return lock;
  throw new StartupError(
    `Another Mihenk is already running on ${dataDir}: stop it, or set another DATA_DIR.`,
  );
}
