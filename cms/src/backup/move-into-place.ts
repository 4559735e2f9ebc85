import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { config, dataPath } from '../runtime/current-config';
import { isS3, mediaStore } from '../storage/stores';
import { syncFolder } from '../storage/sync-folder';
import { MEDIA, SECRET, type Manifest } from './manifest';

async function replaceMediaOnDisk(folder: string): Promise<void> {
  await rm(dataPath('media'), { recursive: true, force: true });
  await mkdir(dataPath('public'), { recursive: true });
  await rename(folder, dataPath('media'));
  await syncFolder(dataPath('public'));
}

async function replaceMediaInS3(folder: string): Promise<void> {
  const store = mediaStore();
  const names = new Set(await readdir(folder));
  const others: string[] = [];
  for await (const name of store.keys()) if (!names.has(name)) others.push(name);
  for (const name of names) await store.put(name, path.join(folder, name));
  for (const name of others) await store.remove(name);
}

/** The last step of a restore, for what has waited in the scratch folder. */
export async function moveIntoPlace(scratch: string, { withFiles }: Manifest): Promise<void> {
  // An operator who keeps the secret in the environment does not want it on the disk.
  if (config().secret) await rm(dataPath('secret'), { force: true });
  else await rename(path.join(scratch, SECRET), dataPath('secret'));
  // A release is known by its content revision, and other content may have had the same one.
  await rm(dataPath('releases'), { recursive: true, force: true });
  if (withFiles) await (isS3() ? replaceMediaInS3 : replaceMediaOnDisk)(path.join(scratch, MEDIA));
}
