import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PANEL_PATH, SERVER } from '@mihenk/shared/urls';
import { fromRoot } from '../support/root';

/** What is compiled into the panel. No host or port is, so one build serves every address. */
const CONFIG = {
  server: {
    url: SERVER.cms,
    host: 'localhost',
    port: 1337,
    logger: { updates: { enabled: false } },
  },
  admin: { auth: { cookie: { path: PANEL_PATH } } },
};

interface StrapiBuilder {
  build(options: Record<string, unknown>): Promise<void>;
}

function quietLogger(): Record<string, unknown> {
  const ignore = (): void => {};
  const spinner = { start: (): unknown => spinner, succeed: ignore, fail: ignore };
  return {
    debug: ignore,
    info: ignore,
    log: ignore,
    warn: console.warn,
    error: console.error,
    spinner: () => spinner,
  };
}

/** The package's `exports` hide its builder, so it is loaded by its place. */
function strapiBuilder(): StrapiBuilder {
  const require = createRequire(import.meta.url);
  const strapi = path.dirname(require.resolve('@strapi/strapi/package.json'));
  return require(path.join(strapi, 'dist/src/node/build.js')) as StrapiBuilder;
}

/**
 * `strapi build` would find our tsconfig, compile the server its own way and empty `cms/dist`.
 * Without one, Strapi reads `config/` from the working directory and writes `build/` there.
 */
export async function main(): Promise<void> {
  const scratch = fromRoot('.cache/panel');
  await rm(scratch, { recursive: true, force: true });
  await mkdir(path.join(scratch, 'config'), { recursive: true });
  for (const [name, settings] of Object.entries(CONFIG)) {
    await writeFile(path.join(scratch, 'config', `${name}.json`), JSON.stringify(settings));
  }
  process.chdir(scratch);

  // Strapi would copy these into the bundle, for every browser to read.
  for (const name of Object.keys(process.env)) {
    if (/^STRAPI_/i.test(name)) delete process.env[name];
  }
  process.env.STRAPI_TELEMETRY_DISABLED = 'true';
  process.env.BROWSERSLIST_IGNORE_OLD_DATA = 'true';

  await strapiBuilder().build({ cwd: fromRoot('cms'), logger: quietLogger(), minify: true });

  const output = fromRoot('cms/dist/build');
  await rm(output, { recursive: true, force: true });
  await mkdir(path.dirname(output), { recursive: true });
  await rename(path.join(scratch, 'build'), output);
}
