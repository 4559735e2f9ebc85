import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { documents, type DocumentParams, type Entries } from '../store/documents';
import type { Data, Row, Version } from '../store/rows';
import { dataOfRow } from '../store/values';

/** Strapi's own copy would hold one language only, and the original's slug. */
export async function cloneRecord(
  descriptor: Descriptor,
  { locale, data: sent, populate }: DocumentParams,
  source: Version,
): Promise<Entries> {
  const copyOf = (row: Row | undefined, isEdited: boolean): Data => {
    const data = { ...(row && dataOfRow(descriptor, row, 'all')), ...(isEdited && sent) };
    if (data.slug === source.tr.slug) delete data.slug;
    return data;
  };
  const inEnglish = locale === 'en';
  const tr = await documents(descriptor).create({
    locale: 'tr',
    data: copyOf(source.tr, !inEnglish),
    populate,
  });
  const { documentId } = tr;
  if (!source.en && !inEnglish) return { documentId, entries: [tr] };

  const shared = inEnglish ? {} : dataOfRow(descriptor, tr, 'shared');
  const data = { ...copyOf(source.en, inEnglish), ...shared };
  const en = await documents(descriptor).update({ documentId, locale: 'en', data, populate });
  return { documentId, entries: [inEnglish && en ? en : tr] };
}
