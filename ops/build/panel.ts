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

interface StrapiSteps {
  'create-build-context': { createBuildContext(options: object): Promise<object> };
  staticFiles: { writeStaticClientFiles(context: object): Promise<void> };
  'vite/build': { build(context: object): Promise<void> };
}

const LOGGER = { debug(): void {}, info(): void {}, warn: console.warn, error: console.error };

/** The package's `exports` hide the steps of its build, so they are loaded by their place. */
function strapiStep<Name extends keyof StrapiSteps>(name: Name): StrapiSteps[Name] {
  const require = createRequire(import.meta.url);
  const strapi = path.dirname(require.resolve('@strapi/strapi/package.json'));
  return require(path.join(strapi, `dist/src/node/${name}.js`)) as StrapiSteps[Name];
}

/**
 * `strapi build` would find our tsconfig, compile the server its own way and empty `cms/dist`.
 * Its later steps need only a compiled folder, to read `config/` from and write `build/` into.
 */
export async function main(): Promise<void> {
  const scratch = fromRoot('.cache/panel');
  await rm(scratch, { recursive: true, force: true });
  await mkdir(path.join(scratch, 'config'), { recursive: true });
  for (const [name, settings] of Object.entries(CONFIG)) {
    await writeFile(path.join(scratch, 'config', `${name}.json`), JSON.stringify(settings));
  }

  // Strapi would copy these into the bundle, for every browser to read.
  for (const name of Object.keys(process.env)) {
    if (/^STRAPI_/i.test(name)) delete process.env[name];
  }
  process.env.STRAPI_TELEMETRY_DISABLED = 'true';
  process.env.BROWSERSLIST_IGNORE_OLD_DATA = 'true';

  const cwd = fromRoot('cms');
  // Vite looks for the entry relative to the working directory.
  process.chdir(cwd);
  const context = await strapiStep('create-build-context').createBuildContext({
    cwd,
    logger: LOGGER,
    tsconfig: { config: { options: { outDir: scratch } } },
    options: { minify: true },
  });
  await strapiStep('staticFiles').writeStaticClientFiles(context);
  // Rollup's remarks on third-party code are nothing that an operator can act on.
  console.warn = (): void => {};
  await strapiStep('vite/build').build(context);

  const output = fromRoot('cms/dist/build');
  await rm(output, { recursive: true, force: true });
  await mkdir(path.dirname(output), { recursive: true });
  await rename(path.join(scratch, 'build'), output);
}
