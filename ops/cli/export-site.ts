import path from 'node:path';
import { readConfig } from '../../cms/src/runtime/config';
import { buildWhatIsStale, loadServer } from './server-bundle';

export async function exportSite(typed: string, stop: AbortSignal): Promise<void> {
  const config = readConfig(process.env, process.cwd());
  const dir = path.resolve(typed);
  await buildWhatIsStale(stop);
  const { files, builtAt, guide } = await loadServer().exportSite(config, dir);
  console.log(`${dir} holds the ${files} files of the site, as built at ${builtAt}.`);
  console.log(`${guide} lists the paths to pass on, the redirects and the headers.`);
}
