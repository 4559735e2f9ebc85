import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Edition } from '../src/cms/model';
import { readRelease, type Release } from './release-folder';

/** The folders that compiling leaves in `site/dist`. */
export const COMPILED = { pages: 'pages', assets: 'assets' } as const;

export interface Page {
  /** Such as `/en/services/index.html`. */
  file: string;
  /** All that the page shows. */
  props: Record<string, unknown>;
  render(): Promise<Buffer>;
}

export interface CompiledPages {
  /** Every page that the content makes, by the `getStaticPaths` of each route. */
  listPages(editions: Edition[]): Promise<Page[]>;
}

export interface CompiledSite extends CompiledPages {
  /** Stands for the code that it was compiled from. */
  fingerprint: string;
  /** Styles, scripts, fonts and drawings, which do not depend on the content. */
  assets: Release;
}

export async function loadCompiledSite(dist: string): Promise<CompiledSite> {
  const entry = pathToFileURL(path.join(dist, COMPILED.pages, 'entry.mjs'));
  const { listPages } = (await import(entry.href)) as CompiledPages;
  const assets = readRelease(path.join(dist, COMPILED.assets));
  if (!assets) throw new Error('The site is not compiled. Run `npm run build`.');
  return { listPages, assets, fingerprint: await readFile(path.join(dist, 'fingerprint'), 'utf8') };
}
