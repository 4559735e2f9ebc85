import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { filesBelow } from './files';

/** What the pages import by name. Those packages find their own dependencies where they lie. */
const PACKAGES = [
  'astro',
  '@astrojs/react',
  '@fontsource-variable/ibm-plex-sans',
  '@noble/hashes',
  'react',
  'react-dom',
];

const COMPILER_OPTIONS = {
  target: 'ES2023',
  verbatimModuleSyntax: true,
  // For the client directives, which Astro bundles without Vite's aliases.
  paths: { '@mihenk/shared/*': ['./shared/*'] },
};

/** Copies bytes but not modes, so that the copy of a read-only package can be replaced. */
function copyFolder(from: string, to: string): void {
  rmSync(to, { recursive: true, force: true });
  for (const name of filesBelow(from)) {
    mkdirSync(path.dirname(to + name), { recursive: true });
    writeFileSync(to + name, readFileSync(from + name));
  }
}

function packageFolder(siteDir: string, name: string): string {
  const folder = createRequire(path.join(siteDir, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => path.join(modules, name))
    .find((candidate) => existsSync(candidate));
  if (!folder) throw new Error(`The package ${name} is not installed`);
  return realpathSync(folder);
}

/**
 * Makes `root` an Astro project of its own. Astro writes into its root, while the installed
 * package may be read-only or shared by several instances.
 */
export function prepareWorkspace(siteDir: string, root: string): { sharedDir: string } {
  const sharedDir = path.join(root, 'shared');
  copyFolder(path.join(siteDir, 'src'), path.join(root, 'src'));
  copyFolder(path.join(siteDir, 'public'), path.join(root, 'public'));
  copyFolder(path.join(siteDir, '../shared/src'), sharedDir);

  rmSync(path.join(root, 'node_modules'), { recursive: true, force: true });
  for (const name of PACKAGES) {
    const link = path.join(root, 'node_modules', name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(packageFolder(siteDir, name), link, 'junction');
  }

  // Without these two, the tools would obey whatever project lies above the data folder.
  writeFileSync(path.join(root, 'package.json'), '{ "type": "module" }\n');
  writeFileSync(
    path.join(root, 'tsconfig.json'),
    JSON.stringify({ compilerOptions: COMPILER_OPTIONS }),
  );
  return { sharedDir };
}
