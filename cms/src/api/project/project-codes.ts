import { Refusal } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { lock, table } from '../../db/database';
import { readStoredValue, writeStoredValue } from '../../db/stored-values';
import { today } from './today';

async function holderOf(code: string): Promise<string | undefined> {
  return (await table('projects').where('code_key', fold(code)).first('id'))?.id;
}

/** Counted apart from the projects, so that a deleted project's code is not given again. */
async function nextCode(): Promise<string> {
  const year = today().slice(0, 4);
  const counter = `project-number-${year}`;
  for (let number = Number((await readStoredValue(counter)) ?? 0) + 1; ; number += 1) {
    const code = `PRJ-${year}-${String(number).padStart(4, '0')}`;
    if (await holderOf(code)) continue;
    await writeStoredValue(counter, String(number));
    return code;
  }
}

/**
 * The typed code if it is free, or else a generated one. Typed codes take the same lock, since one
 * may be the very code that is being generated.
 */
export async function claimCode(
  typed: string | null | undefined,
  projectId: string,
): Promise<string> {
  await lock('project codes');
  if (!typed) return nextCode();
  const holder = await holderOf(typed);
  if (holder && holder !== projectId) throw Refusal.at('code', 'project_code_taken');
  return typed;
}
