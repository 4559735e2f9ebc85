import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal, type ErrorCode, type Problem } from '@mihenk/shared/errors';
import type { ImportKind } from '@mihenk/shared/import/fields';
import type { TextParams } from '@mihenk/shared/language';
import { readTable, type Choices, type TableRead } from './read-table';
import type { Clock } from './table-kind';

const ENTRIES_PER_BATCH = 1000;

export interface Task {
  path: string;
  kind: ImportKind;
  choices: Choices;
  clock: Clock;
}

/** The entries go as batches of JSON: as objects they would be rebuilt in one long pause. */
export type Outcome =
  | (Omit<TableRead, 'entries'> & { batches: string[] })
  | { code: ErrorCode; params: TextParams; fields?: Readonly<Record<string, Problem>> };

async function run({ path, kind, choices, clock }: Task): Promise<Outcome> {
  try {
    const { entries, ...read } = await readTable(await readFile(path), kind, choices, clock);
    const batches = [];
    for (let at = 0; at < entries.length; at += ENTRIES_PER_BATCH)
      batches.push(JSON.stringify(entries.slice(at, at + ENTRIES_PER_BATCH)));
    return { ...read, batches };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, params: error.params, fields: error.fields };
  }
}

void run(workerData as Task).then((outcome) => parentPort?.postMessage(outcome));
