import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { RUNNING, STOPPED } from '../../ops/cli/announcements';
import { freePort } from '../../ops/support/ports';
import { LAUNCHER } from '../../ops/support/root';
import { createTestDatabase } from './database';
import { launch, type Launch, type Variables } from './launch';

export interface Credentials {
  email: string;
  password: string;
}

export interface ProductOptions {
  /** Laid over the defaults. `undefined` unsets a variable. */
  env?: Variables;
  /** A folder of the caller's, which is then not removed. */
  dataDir?: string;
  /** In place of this checkout's launcher. */
  command?: readonly string[];
  cwd?: string;
}

/** Leaves the first admin to be created through the setup link. */
export const NO_FIRST_ADMIN: Variables = { ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined };

export interface ProductFacts {
  url: string;
  admin: Credentials;
  dataDir: string;
  /** Unset on SQLite. */
  databaseUrl: string | undefined;
}

export interface Product extends ProductFacts {
  pid(): number;
  /** All that it has printed, over restarts too. */
  output(): string;
  /** The link that the latest start printed. */
  setupLink(): string | undefined;
  /** Ends the process as a crash would. The data stays, for `restart`. */
  kill(): Promise<void>;
  /** Stops it if it runs, and starts it on the same port and data, with these variables changed. */
  restart(env?: Variables): Promise<void>;
  /** Stops it for good and removes its data. Fails unless it stopped cleanly. */
  stop(): Promise<void>;
}

async function stopCleanly(running: Launch): Promise<void> {
  const { child } = running;
  if (child.exitCode !== null || child.signalCode !== null) return void (await running.kill());
  child.kill('SIGTERM');
  const { code, signal } = await running.exited;
  if (!running.output().includes(STOPPED)) {
    throw new Error(`Mihenk ended with ${code ?? signal}:\n${running.output().slice(-4000)}`);
  }
}

/** Runs the real launcher in production mode, and resolves once the site is being served. */
export async function startProduct(options: ProductOptions = {}): Promise<Product> {
  const { command = [process.execPath, LAUNCHER, 'start'], cwd } = options;
  const dataDir = options.dataDir ?? (await mkdtemp(path.join(tmpdir(), 'mihenk-')));
  const database =
    options.env && 'DATABASE_URL' in options.env ? undefined : await createTestDatabase();
  const admin = {
    email: options.env?.ADMIN_EMAIL ?? `owner-${randomBytes(4).toString('hex')}@example.com`,
    password: options.env?.ADMIN_PASSWORD ?? `Aa1!${randomBytes(12).toString('hex')}`,
  };
  const env: Variables = {
    NODE_ENV: 'production',
    PORT: String(await freePort()),
    DATA_DIR: dataDir,
    DATABASE_URL: database?.url,
    ADMIN_EMAIL: admin.email,
    ADMIN_PASSWORD: admin.password,
    RATE_LIMIT_FACTOR: '1000',
    ...options.env,
  };
  let earlierOutput = '';
  let running = launch(command, { env, cwd });

  async function removeData(): Promise<void> {
    await database?.drop();
    if (!options.dataDir) await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
  }

  await running.waitForOutput(RUNNING).catch(async (error: unknown) => {
    await running.kill();
    await removeData();
    throw error;
  });

  return {
    url: `http://127.0.0.1:${env.PORT}`,
    admin,
    dataDir,
    databaseUrl: env.DATABASE_URL,
    pid: () => Number(running.child.pid),
    output: () => earlierOutput + running.output(),
    setupLink: () => /^ +(http\S+\/setup\S+)$/m.exec(running.output())?.[1],
    kill: async () => void (await running.kill()),
    async restart(changes): Promise<void> {
      await stopCleanly(running);
      earlierOutput += running.output();
      running = launch(command, { env: Object.assign(env, changes), cwd });
      await running.waitForOutput(RUNNING);
    },
    stop: () => stopCleanly(running).finally(removeData),
  };
}
