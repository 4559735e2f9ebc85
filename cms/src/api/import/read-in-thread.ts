import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '@mihenk/shared/errors';
import { MINUTE } from '../../db/time';
import { productPath } from '../../runtime/current-config';
import { giveWay } from './pace';
import type { TableRead } from './reading/read-table';
import type { Outcome, Task } from './reading/thread';

const MAX_HEAP_MB = 768;
const MAX_DURATION = 2 * MINUTE;

async function outcomeOf(task: Task): Promise<Outcome> {
  const thread = new Worker(productPath('cms/dist/import-thread.js'), {
    workerData: task,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  try {
    const [outcome] = await once(thread, 'message', { signal: AbortSignal.timeout(MAX_DURATION) });
    return outcome as Outcome;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const isTooHeavy = code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR';
    throw isTooHeavy ? new Refusal('import_too_heavy') : error;
  } finally {
    await thread.on('error', () => undefined).terminate();
  }
}

/** Each file gets a thread of its own, which takes all its memory with it when it ends. */
export async function readInThread(task: Task): Promise<TableRead> {
  const outcome = await outcomeOf(task);
  if ('code' in outcome) throw new Refusal(outcome.code, outcome.params, outcome.fields);
  const { batches, ...read } = outcome;
  const entries: TableRead['entries'] = [];
  for (const batch of batches) {
    entries.push(...(JSON.parse(batch) as TableRead['entries']));
    await giveWay();
  }
  return { ...read, entries };
}
