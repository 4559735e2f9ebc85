import { randomBytes } from 'node:crypto';
import { readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { freePort } from '../../../ops/support/ports';
import { fromRoot, LAUNCHER } from '../../../ops/support/root';
import { createScratch } from '../../../ops/support/scratch';
import { launch } from '../../harness/launch';

export const STOCK_SERVICE = 'api::service.service';
export const STOCK_READY = 'Stock Strapi is running.';

export const STOCK_ATTRIBUTES = {
  title: { type: 'string' },
  slug: { type: 'string' },
  content: { type: 'richtext' },
  features: { type: 'json' },
  technicalDetails: { type: 'json' },
  standards: { type: 'json' },
};

export interface StockStrapi {
  url: string;
  pid: number;
  /** Unless it was given a PostgreSQL database. */
  sqliteFile: string;
  /** How long the Document Service took to create each of the seed's reports, in milliseconds. */
  reportTimes: number[];
  stop(): Promise<void>;
}

interface Seed {
  services?: Record<string, unknown>[];
  /** Served from the public folder as `/page.html`. */
  page?: string;
  /** Adds a list at `/api/reports`, with these attributes. */
  reportAttributes?: object;
  reports?: Record<string, unknown>[];
  databaseUrl?: string;
}

const secret = (): string => randomBytes(16).toString('hex');

/** The files that Strapi's own generator writes for a content type. */
function apiFiles(
  name: string,
  attributes: object,
  draftAndPublish: boolean,
): Record<string, string> {
  const core = (factory: string): string =>
    `module.exports = require('@strapi/strapi').factories.${factory}('api::${name}.${name}');`;
  return {
    [`src/api/${name}/content-types/${name}/schema.json`]: JSON.stringify({
      kind: 'collectionType',
      collectionName: `${name}s`,
      info: { singularName: name, pluralName: `${name}s`, displayName: name },
      options: { draftAndPublish },
      attributes,
    }),
    [`src/api/${name}/controllers/${name}.js`]: core('createCoreController'),
    [`src/api/${name}/services/${name}.js`]: core('createCoreService'),
    [`src/api/${name}/routes/${name}.js`]: core('createCoreRouter'),
  };
}

function appFiles(port: number, seed: Seed): Record<string, string> {
  const { services = [], reports = [], page = '', reportAttributes, databaseUrl } = seed;
  // Its limiter would refuse the sign-ins that are to be measured.
  const plugins = {
    'users-permissions': { config: { jwtSecret: secret(), ratelimit: { enabled: false } } },
  };
  const json = {
    'package.json': {
      name: 'stock',
      dependencies: { '@strapi/plugin-graphql': '*', '@strapi/plugin-users-permissions': '*' },
      strapi: { telemetryDisabled: true },
    },
    'config/server.json': {
      host: '127.0.0.1',
      port,
      app: { keys: [secret()] },
      logger: { config: { level: 'warn' }, updates: { enabled: false } },
    },
    'config/admin.json': {
      serveAdminPanel: false,
      auth: { secret: secret() },
      apiToken: { salt: secret() },
      transfer: { token: { salt: secret() } },
      secrets: { encryptionKey: secret() },
    },
    'config/database.json': {
      connection: databaseUrl
        ? { client: 'postgres', connection: { connectionString: databaseUrl } }
        : { client: 'sqlite', connection: { filename: 'data.db' }, useNullAsDefault: true },
    },
    'services.json': services,
    'reports.json': reports,
  };
  return {
    ...Object.fromEntries(Object.entries(json).map(([name, data]) => [name, JSON.stringify(data)])),
    'config/plugins.js': `module.exports = ${JSON.stringify(plugins)};`,
    ...apiFiles('service', STOCK_ATTRIBUTES, true),
    ...(reportAttributes && apiFiles('report', reportAttributes, false)),
    'public/page.html': page,
    'public/uploads/.gitkeep': '',
  };
}

/** A minimal app from the installed packages: plain content types, GraphQL and users-permissions. */
export async function startStockStrapi(seed: Seed): Promise<StockStrapi> {
  const port = await freePort();
  const scratch = await createScratch(appFiles(port, seed));
  await symlink(fromRoot('node_modules'), path.join(scratch.folder, 'node_modules'));
  const app = launch(
    [process.execPath, LAUNCHER, 'run', 'tests/bench/tools/stock-strapi-main.ts'],
    {
      cwd: scratch.folder,
      env: { NODE_ENV: 'production' },
    },
  );
  const stop = (): Promise<void> => app.kill().then(scratch.stop);
  await app.waitForOutput(STOCK_READY).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return {
    url: `http://127.0.0.1:${port}`,
    pid: Number(app.child.pid),
    sqliteFile: path.join(scratch.folder, 'data.db'),
    reportTimes: JSON.parse(await readFile(path.join(scratch.folder, 'times.json'), 'utf8')),
    stop,
  };
}
