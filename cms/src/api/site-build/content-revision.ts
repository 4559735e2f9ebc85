import { table, transaction } from '../../db/database';

declare module 'knex/types/tables' {
  interface Tables {
    content_revision: { revision: number | string };
  }
}

/**
 * Called in the transaction of every change to public content. A webhook can be lost; this
 * number cannot, so comparing it with the release's always tells whether the site is behind.
 */
export function raiseContentRevision(): Promise<void> {
  return transaction(async () => {
    await table('content_revision').increment('revision', 1);
  });
}

export async function readContentRevision(): Promise<number> {
  return Number((await table('content_revision').first())?.revision);
}

/** The media library writes past the Document Service, and so past its middleware. */
export function countMediaChanges(): void {
  const files = strapi.db.query('plugin::upload.file');
  for (const method of ['create', 'update', 'delete'] as const) {
    const write = files[method].bind(files);
    files[method] = (params): Promise<unknown> =>
      transaction(async () => {
        await raiseContentRevision();
        return write(params);
      });
  }
}
