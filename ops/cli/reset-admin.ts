import { readConfig } from '../../cms/src/runtime/config';
import { buildWhatIsStale, loadServer } from './server-bundle';

export async function resetAdmin(typed: string | undefined, stop: AbortSignal): Promise<void> {
  const config = readConfig(process.env, process.cwd());
  await buildWhatIsStale(stop);
  const { email, url } = await loadServer().resetAdmin(config, typed);
  console.log(`${email} is active, has no second factor, and is signed out everywhere.`);
  console.log('Choose a new password here. The link works once, within an hour:');
  console.log(`  ${url}`);
}
