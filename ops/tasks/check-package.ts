import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { extract } from 'tar';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { INSTALL_KIT } from '../build/install-kit';
import { run } from '../support/processes';
import { ROOT } from '../support/root';
import { createScratch } from '../support/scratch';
import { runTool } from '../support/tools';
import { ensureChromium } from '../../tests/harness/ensure-chromium';

/** Each gives what `npm install` is asked for. Git installs the last commit, not the work tree. */
const SOURCES: Record<string, (folder: string) => string> = {
  tarball(folder): string {
    const name = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], {
      cwd: ROOT,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const file = path.join(folder, name.toString().trim());
    extract({ file, cwd: folder, strip: 4, sync: true }, [`package/${INSTALL_KIT}`]);
    return file;
  },
  git: () => `git+${pathToFileURL(ROOT).href}`,
};

/** Times of folders are included, so that a file that came and went shows too. */
function snapshot(folder: string): Set<string> {
  const names = ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })];
  return new Set(names.map((name) => `${name} ${statSync(path.join(folder, name)).mtimeMs}`));
}

async function check(source: (folder: string) => string, stop: AbortSignal): Promise<void> {
  const { folder, stop: remove } = await createScratch({ 'package.json': '{ "private": true }' });
  try {
    const install = ['install', '--no-audit', '--no-fund', '--loglevel=error', source(folder)];
    if (!(await run('npm', install, { cwd: folder, stop }))) {
      throw new StartupError('The package could not be installed.');
    }
    const modules = path.join(folder, 'node_modules');
    const before = snapshot(modules);

    const env = { CHROME_PATH: await ensureChromium(stop), TEST_PACKAGE_DIR: folder };
    if (
      !(await runTool('playwright', ['test', 'tests/browser/main-journey.spec.ts'], { env, stop }))
    ) {
      throw new StartupError('The main journey failed on the installed package.');
    }

    const changed = [...snapshot(modules)].filter((entry) => !before.has(entry));
    if (changed.length > 0) {
      throw new StartupError(`The package wrote into node_modules:\n${changed.join('\n')}`);
    }
  } finally {
    await remove();
  }
}

/** Installs the package in an empty folder and walks the main journey on `npx mihenk start`. */
export async function main(names: string[], stop: AbortSignal): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(SOURCES)) {
    const source = Object.hasOwn(SOURCES, name) && SOURCES[name];
    if (!source) throw new StartupError(`Name "tarball" or "git", not "${name}".`);
    console.log(`Installing the package from ${name}. This takes several minutes…`);
    await check(source, stop);
    console.log(`The package from ${name} works, and left node_modules unchanged.`);
  }
}
