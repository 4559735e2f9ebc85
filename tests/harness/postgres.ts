import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { freePort } from '../../ops/support/ports';
import { findProgram } from '../../ops/support/programs';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface Postgres {
  url: string;
  stop(): Promise<void>;
}

function program(name: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = versions.reverse().map((version) => path.join(DEBIAN_VERSIONS, version, 'bin'));
  const found = findProgram([name], folders);
  if (found) return found;
  throw new StartupError(`PostgreSQL's ${name} was not found: install the postgresql package.`);
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway server on a free port, from the programs installed on this machine. */
export async function startPostgres(): Promise<Postgres> {
  const [initdb, control] = [program('initdb'), program('pg_ctl')];
  const owner = account();
  const folder = await mkdtemp(path.join(tmpdir(), 'mihenk-postgres-'));
  if (owner) await chown(folder, owner.uid, owner.gid);
  const execute = (file: string, args: string[]): Promise<unknown> =>
    promisify(execFile)(file, ['--pgdata=data', ...args], { cwd: folder, ...owner });

  const port = await freePort();
  const password = randomBytes(12).toString('hex');
  await writeFile(path.join(folder, 'password'), password);
  await execute(initdb, [
    '--username=mihenk',
    '--pwfile=password',
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    '--no-sync',
  ]);
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c fsync=off`;
  await execute(control, ['--log=log', '--options', settings, '--wait', 'start']);

  return {
    url: `postgres://mihenk:${password}@127.0.0.1:${port}/postgres`,
    async stop(): Promise<void> {
      await execute(control, ['--mode=immediate', '--wait', 'stop']);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
