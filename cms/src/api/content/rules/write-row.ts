import { isDeepStrictEqual } from 'node:util';
import { uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { isEmpty } from '@mihenk/shared/content/translation';
import { Refusal } from '@mihenk/shared/errors';
import type { DocumentParams } from '../store/documents';
import { findOneStored, type Data, type Row, type Version } from '../store/rows';
import { dataOfRow } from '../store/values';
import { checkFields, fillDefaults } from './check-fields';
import type { ContentChange } from './content-change';
import { rulesOf } from './list-rules';
import { valueAfter, type Write } from './write';

function writeOf(
  descriptor: Descriptor,
  params: DocumentParams,
  edited: Version | undefined,
): Write {
  const language = params.locale === 'en' ? 'en' : 'tr';
  if (!edited && language === 'en') throw new Refusal('turkish_first');
  const own = edited?.[language];
  const shared = edited ? dataOfRow(descriptor, edited.tr, 'shared') : {};
  const data = { ...params.data };
  // A first English form may send what it shares with the Turkish as blank.
  for (const name of own ? [] : Object.keys(shared)) {
    if (isEmpty(data[name])) data[name] = shared[name];
  }
  const stored = { ...(own && dataOfRow(descriptor, own, 'all')), ...shared };
  return { descriptor, documentId: edited?.tr.documentId, language, data, stored };
}

/**
 * Strapi copies shared fields between languages too, but it decides whether to by looking at any
 * one row of the document, and fills a new language from the published one.
 */
async function alignSharedFields(write: Write, documentId: string): Promise<void> {
  const { descriptor } = write;
  const edited = (await findOneStored(descriptor, documentId))?.edited;
  if (!edited?.en) return;
  for (const row of [edited.tr, edited.en]) {
    const held = dataOfRow(descriptor, row, 'shared');
    const data: Data = Object.fromEntries(
      Object.keys(held).map((name) => [name, valueAfter(write, name)]),
    );
    if (!isDeepStrictEqual(held, data)) {
      await strapi.db.query(uidOf(descriptor)).update({ where: { id: row.id }, data });
    }
  }
}

/** Creates or updates one language of a record, under every rule. */
export async function writeRow(
  change: ContentChange,
  descriptor: Descriptor,
  params: DocumentParams,
  edited: Version | undefined,
  save: (data: Data) => Promise<Row>,
): Promise<Row> {
  const write = writeOf(descriptor, params, edited);
  const rules = rulesOf(descriptor);
  await checkFields(write, change.isRestore);
  await rules.beforeWrite?.(write);
  fillDefaults(write);

  const row = await save({ ...write.data });
  if (edited) await alignSharedFields(write, row.documentId);
  else change.touches(descriptor, row.documentId, undefined);
  await rules.afterWrite?.(write, row.documentId);
  return row;
}
