import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { RUNNING, STOPPED } from '../../ops/cli/announcements';
import { freePort } from '../../ops/support/ports';
import { LAUNCHER } from '../../ops/support/root';
import { createTestDatabase, type TestDatabase } from './database';
import { launch, type Launch, type Variables } from './launch';
import { copyTemplate } from './template';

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
  /** Starts on an empty folder and database, not on a copy of what a first start left. */
  firstStart?: boolean;
}

/** A first start that leaves the first admin to be created through the setup link. */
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

/** The template has its own secret, files and database, and is made by this checkout. */
function canStartFromTemplate({ env = {}, dataDir, cwd, firstStart }: ProductOptions): boolean {
  const waitsForSetup = 'ADMIN_EMAIL' in env && env.ADMIN_EMAIL === undefined;
  if (firstStart || waitsForSetup) return false;
  return !(dataDir || cwd || env.DATABASE_URL || env.APP_SECRET || env.S3_URL);
}

/** It makes no admin, so that each copy gets the one that its own variables name. */
async function firstStartOn(dataDir: string, databaseUrl: string | undefined): Promise<void> {
  const env = { ...NO_FIRST_ADMIN, DATABASE_URL: databaseUrl };
  await (await startProduct({ dataDir, env })).stop();
}

function prepareData(options: ProductOptions, dataDir: string): Promise<TestDatabase | undefined> {
  const choosesDatabase = options.env && 'DATABASE_URL' in options.env;
  const serverUrl = choosesDatabase ? undefined : process.env.TEST_DATABASE_URL;
  if (canStartFromTemplate(options)) return copyTemplate(dataDir, serverUrl, firstStartOn);
  return serverUrl ? createTestDatabase() : Promise.resolve(undefined);
}

/** Runs the real launcher in production mode, and resolves once the site is being served. */
export async function startProduct(options: ProductOptions = {}): Promise<Product> {
  const { command = [process.execPath, LAUNCHER, 'start'], cwd } = options;
  const dataDir = options.dataDir ?? (await mkdtemp(path.join(tmpdir(), 'mihenk-')));
  const database = await prepareData(options, dataDir);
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
