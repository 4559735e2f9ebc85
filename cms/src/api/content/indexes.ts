import { createHash } from 'node:crypto';
import { DESCRIPTORS, isList, uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { table } from '../../db/database';
import { readStoredValue, writeStoredValue } from '../../db/stored-values';
import { noteMediaUses } from '../media/uses';
import { raiseContentRevision } from '../site-build/content-revision';
import { followContent } from './rules/content-change';
import { noteInListing } from './store/listing';
import { findStored, type Row, type StoredRecord } from './store/rows';

/** The name in `stored_values` of a hash of the descriptors that the indexes were filled for. */
const FILLED_FOR = 'content-indexes';
const RECORDS_AT_A_TIME = 200;

async function index(
  descriptor: Descriptor,
  documentId: string,
  stored: StoredRecord | undefined,
): Promise<void> {
  if (isList(descriptor)) await noteInListing(descriptor, documentId, stored);
  await noteMediaUses(descriptor, documentId, stored);
}

async function fill(descriptor: Descriptor): Promise<void> {
  const rows: Row[] = await strapi.db.query(uidOf(descriptor)).findMany({ select: ['documentId'] });
  const ids = [...new Set(rows.map(({ documentId }) => documentId))];
  while (ids.length > 0) {
    const records = await findStored(descriptor, { documentId: ids.splice(0, RECORDS_AT_A_TIME) });
    for (const stored of records) await index(descriptor, stored.edited.tr.documentId, stored);
    await raiseContentRevision(
      records
        .filter(({ live }) => live)
        .map(({ edited }) => ({ model: descriptor.model, record_id: edited.tr.documentId })),
    );
  }
}

/**
 * Keeps the tables that spare us from reading all content: the editor's listing, the uses of
 * media, and the changes that the site has to catch up with. They are filled anew when a release
 * describes content differently, since it may then search or filter by other fields.
 */
export async function keepIndexes(): Promise<void> {
  followContent(async (outcomes) => {
    for (const { descriptor, documentId, after } of outcomes)
      await index(descriptor, documentId, after);
  });

  const described = createHash('sha256').update(JSON.stringify(DESCRIPTORS)).digest('hex');
  if ((await readStoredValue(FILLED_FOR)) === described) return;
  for (const name of ['content_listing', 'media_uses', 'content_changes'] as const)
    await table(name).delete();
  for (const descriptor of DESCRIPTORS) await fill(descriptor);
  await writeStoredValue(FILLED_FOR, described);
}
