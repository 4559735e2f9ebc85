import path from 'node:path';
import { readConfig, type Config } from '../../cms/src/runtime/config';
import { StartupError } from '../../cms/src/runtime/startup-error';
import type { FileLock } from '../support/file-lock';
import { claimDataDir } from './preflight';
import { buildWhatIsStale, loadServer, type BackupContents } from './server-bundle';

function summary({ manifest, rows, files, media }: BackupContents): string {
  const held = manifest.withFiles
    ? `${rows} rows, ${files} private files and ${media} media files`
    : `${rows} rows and no files`;
  return `${held}, in format ${manifest.format}, as of ${manifest.createdAt}`;
}

function placeOfFiles({ s3Url, dataDir }: Config): string {
  return s3Url ?? dataDir;
}

export async function backUp(typed: string, stop: AbortSignal): Promise<void> {
  const config = readConfig(process.env, process.cwd());
  const file = path.resolve(typed);
  await buildWhatIsStale(stop);
  const written = await loadServer().backUp(config, file, stop);
  console.log(`${file} holds ${summary(written)}.`);
  if (written.missing.length === 0) return;
  for (const name of written.missing) console.error(`Missing: ${name}`);
  throw new StartupError(
    `The backup can be restored, but lacks the files above: they were already gone from ${placeOfFiles(config)}.`,
  );
}

export async function restore(
  typed: string,
  { force, check }: { force: boolean; check: boolean },
  stop: AbortSignal,
): Promise<void> {
  const config = readConfig(process.env, process.cwd());
  const file = path.resolve(typed);
  await buildWhatIsStale(stop);
  const server = loadServer();
  if (check)
    return console.log(`${file} is whole: ${summary(await server.checkBackup(file, stop))}.`);

  let lock: FileLock | undefined;
  const claim = async (): Promise<void> => void (lock = await claimDataDir(config));
  const contents = await server
    .restore(config, file, { force, claim, stop })
    .finally(() => lock?.release());
  console.log(`Restored ${summary(contents)}.`);
  if (!contents.manifest.withFiles)
    console.log(`The documents and media in ${placeOfFiles(config)} were left as they are.`);
  console.log('"mihenk start" builds the website again.');
}
