import type { ContentChanges } from '@mihenk/shared/content/graphql-queries';
import { LIST_KEYS, LISTS } from '@mihenk/shared/content/lists';
import { table, transaction } from '../../db/database';

/** A content record, by the name of its Strapi content type and its document id. */
export interface RecordKey {
  model: string;
  record_id: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    content_revision: { revision: number | string };
    /** The last change of each record that visitors have ever seen. */
    content_changes: RecordKey & { revision: number | string };
  }
}

const WHOLE_SITE: RecordKey = { model: 'site', record_id: 'rebuild' };
const LIST_OF_MODEL = new Map(LIST_KEYS.map((key) => [LISTS[key].model as string, key]));

export async function readContentRevision(): Promise<number> {
  return Number((await table('content_revision').first())?.revision);
}

/**
 * Called in the transaction of every change to public content. A webhook can be lost; this
 * number cannot, so comparing it with the release's always tells whether the site is behind.
 * Its row stays locked until the commit, so revisions become visible in their order.
 */
export function raiseContentRevision(changed: readonly RecordKey[]): Promise<number> {
  return transaction(async () => {
    await table('content_revision').increment('revision', 1);
    const revision = await readContentRevision();
    for (const key of changed) {
      await table('content_changes')
        .insert({ ...key, revision })
        .onConflict(['model', 'record_id'])
        .merge();
    }
    return revision;
  });
}

/** The next build reads all content and renders every page, whether it has changed or not. */
export async function askForWholeBuild(): Promise<void> {
  await raiseContentRevision([WHOLE_SITE]);
}

export async function changesAfter(after: number): Promise<ContentChanges> {
  // The revision is read first, so a change that arrives meanwhile is told twice and never missed.
  const revision = await readContentRevision();
  const rows = await table('content_changes').where('revision', '>', after);
  const rebuild = await table('content_changes').where(WHOLE_SITE).first();
  return {
    revision,
    rebuild: Number(rebuild?.revision ?? 0),
    settings: rows.some(({ model }) => !LIST_OF_MODEL.has(model)),
    records: rows.flatMap(({ model, record_id: id }) => {
      const list = LIST_OF_MODEL.get(model);
      return list ? [{ list, id }] : [];
    }),
  };
}
