import type { ImportResult } from '@mihenk/shared/contracts/imports';
import { Refusal } from '@mihenk/shared/errors';
import type { ImportKind } from '@mihenk/shared/import/fields';
import type { Language } from '@mihenk/shared/language';
import { isUniqueViolation, lock, transaction } from '../../db/database';
import type { Upload } from '../../http/read-form';
import { config } from '../../runtime/current-config';
import { today } from '../project/today';
import { Plan } from './plan';
import { readInThread } from './read-in-thread';
import type { Choices } from './reading/read-table';
import type { Entry } from './reading/table-kind';

const AT_ONCE = 2;
const MAX_WAITING = 20;

export interface ImportRequest {
  upload: Upload | undefined;
  query: Choices & { dryRun?: boolean };
  language: Language;
}

export interface Importer<Values> {
  kind: ImportKind;
  /** Keeps others from changing the records between the plan and the commit. */
  lock?: () => Promise<void>;
  /** Fills in the plan, and gives the step that carries it out. */
  plan: (entries: Entry<Values>[], plan: Plan) => Promise<() => Promise<void>>;
}

let running = 0;
const waiting: (() => void)[] = [];

/** The limit is on this instance's memory, so each instance keeps its own. */
async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (running < AT_ONCE) running += 1;
  else if (waiting.length >= MAX_WAITING) throw new Refusal('import_busy');
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

async function commit<Values>(
  importer: Importer<Values>,
  entries: Entry<Values>[],
  plan: Plan,
): Promise<void> {
  try {
    await transaction(async () => {
      // Types are shared by all organizations, so imports take turns whatever they are for.
      await lock('imports');
      await importer.lock?.();
      const write = await importer.plan(entries, plan);
      const { created, updated } = plan.counts;
      if (plan.problems.count === 0 && created + updated > 0) await write();
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Refusal('import_conflict') : error;
  }
}

export function runImport<Values>(
  importer: Importer<Values>,
  { upload, query, language }: ImportRequest,
): Promise<ImportResult> {
  if (!upload) throw Refusal.at('file', 'file_required');
  if (upload.size === 0) throw Refusal.at('file', 'file_empty', { file: upload.name });
  return inTurn(async () => {
    const clock = { timeZone: config().timeZone, today: today() };
    const read = await readInThread({
      path: upload.path,
      kind: importer.kind,
      choices: query,
      clock,
    });
    const entries = read.entries as Entry<Values>[];
    const plan = new Plan(read);
    if (query.dryRun || plan.problems.count > 0) await importer.plan(entries, plan);
    else await commit(importer, entries, plan);

    const { problems, notes } = plan;
    // Nothing may read as done when nothing was.
    const { counts, changes, newSites, newTypes } =
      problems.count > 0 && !query.dryRun ? new Plan(read) : plan;
    return {
      ...counts,
      problems: problems.present(read.layout, language),
      problemCount: problems.count,
      notes: notes.present(read.layout, language),
      noteCount: notes.count,
      newSites,
      newTypes,
      changes,
      layout: read.layout,
    };
  });
}
