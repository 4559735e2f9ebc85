import pLimit from 'p-limit';
import type { Page } from './compiled-site';
import { describeFile } from './compress';
import { digestOf } from './digest';
import { inlineScriptHashes } from './inline-scripts';
import type { Release, ReleaseFolder } from './release-folder';

/** So that one page is rendered while others are being compressed. */
const PAGES_AT_A_TIME = 8;

export interface StoredPages {
  rendered: number;
  /** The inline scripts of the pages. Most pages have the same few, so each set is listed once. */
  scriptSets: Record<string, string[]>;
}

/** Renders the pages whose props have changed, and links the others from the previous release. */
export async function storePages(
  pages: Page[],
  digests: string[],
  into: ReleaseFolder,
  previous: Release | undefined,
): Promise<StoredPages> {
  const scriptSets: StoredPages['scriptSets'] = {};

  async function render(page: Page, props: string): Promise<void> {
    const name = page.file;
    const bytes = await page.render();
    const hashes = inlineScriptHashes(name, bytes);
    const file = Object.assign(describeFile(name, bytes), {
      props,
      scripts: digestOf(hashes.join()).slice(0, 8),
    });
    scriptSets[file.scripts] = hashes;
    if (previous?.manifest.files[name]?.hash === file.hash)
      into.link(name, file, previous.folder + name);
    else await into.write(name, file, bytes);
  }

  const changed: [Page, string][] = [];
  for (const [index, page] of pages.entries()) {
    const props = digests[index] ?? '';
    const file = previous?.manifest.files[page.file];
    if (previous && file?.scripts && file.props === props) {
      into.link(page.file, file, previous.folder + page.file);
      scriptSets[file.scripts] = previous.manifest.scriptSets?.[file.scripts] ?? [];
    } else {
      changed.push([page, props]);
    }
  }

  const limit = pLimit(PAGES_AT_A_TIME);
  const rendering = changed.map(([page, props]) => limit(render, page, props));
  // After a failure the folder is removed, and nothing may still be writing into it.
  await Promise.allSettled(rendering);
  await Promise.all(rendering);
  return { rendered: changed.length, scriptSets };
}
