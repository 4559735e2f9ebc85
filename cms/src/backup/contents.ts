import { damaged } from './archive-reader';
import type { Manifest } from './manifest';
import { readBackup } from './read-backup';

export interface Contents {
  manifest: Manifest;
  rows: number;
  files: number;
  media: number;
}

/** Reads the whole backup, as a restore would, and stores nothing. */
export async function checkContents(file: string, stop?: AbortSignal): Promise<Contents> {
  let manifest: Manifest | undefined;
  const counts = { rows: 0, files: 0, media: 0 };
  for await (const part of readBackup(file, stop)) {
    if (part.kind === 'manifest') manifest = part.manifest;
    else if (part.kind === 'rows') counts.rows += part.rows.length;
    else if (part.kind !== 'secret') counts[part.kind] += 1;
  }
  if (!manifest) throw damaged(file, 'it is empty');
  return { manifest, ...counts };
}
