import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Stage } from './stage';

export async function filesIn({ product }: Stage, folder: string): Promise<string[]> {
  const entries = await readdir(path.join(product.dataDir, folder), {
    recursive: true,
    withFileTypes: true,
  });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

function mismatches(folder: string, stored: string[], recorded: string[]): string[] {
  const only = (these: string[], others: Set<string>): string[] =>
    these.filter((name) => !others.has(name));
  return [
    ...only(stored, new Set(recorded)).map((name) => `${name} in ${folder} has no record`),
    ...only(recorded, new Set(stored)).map((name) => `${name} is missing from ${folder}`),
  ];
}

/** `scratch` is what the kill left there. The new process may have scratch files of its own. */
export async function findLeftovers(stage: Stage, scratch: string[]): Promise<string[]> {
  const [keys, media] = await stage.withDatabase(async (db) => [
    await db('document_revisions').whereNotNull('file_key').pluck<string[]>('file_key'),
    // An image's smaller copies are named inside `formats`.
    JSON.stringify(await db('files').select('url', 'formats')).match(/(?<=\/uploads\/)[\w.-]+/g),
  ]);
  const stillThere = (await filesIn(stage, 'tmp')).filter((name) => scratch.includes(name));
  return [
    ...mismatches('files', await filesIn(stage, 'files'), keys ?? []),
    ...mismatches('public/uploads', await filesIn(stage, 'public/uploads'), media ?? []),
    ...stillThere.map((name) => `${name} is left in tmp`),
  ];
}
