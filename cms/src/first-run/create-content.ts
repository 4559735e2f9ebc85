import type { Core } from '@strapi/strapi';
import {
  attributesOf,
  hasDrafts,
  isLocalized,
  linkAttribute,
  uidOf,
} from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { isMedia } from '@mihenk/shared/content/field';
import { LIST_KEYS, LISTS } from '@mihenk/shared/content/lists';
import { SETTINGS_RECORDS } from '@mihenk/shared/content/settings';
import { dayIn } from '@mihenk/shared/dates';
import type { Data, Row } from '../api/content/store/rows';
import { dataOf, type Values } from '../api/content/store/values';
import { readStoredValue, writeStoredValue } from '../db/stored-values';
import { config } from '../runtime/current-config';
import { firstRunLists } from './content/lists';
import { settings } from './content/settings';
import { addSampleFiles } from './sample-files';

const DONE = 'first-run-content';

type Files = ReadonlyMap<string, number>;

function withFiles(descriptor: Descriptor, data: Data, files: Files): Data {
  const related = { ...data };
  for (const { name, field } of attributesOf(descriptor)) {
    const fileName = data[linkAttribute(name)];
    if (!isMedia(field) || typeof fileName !== 'string') continue;
    if (!files.has(fileName)) throw new Error(`The sample file ${fileName} is missing`);
    Object.assign(related, { [name]: files.get(fileName), [linkAttribute(name)]: null });
  }
  return related;
}

/**
 * Writes the rows directly: this is nobody's edit, so it needs no audit event and no webhook, and
 * the Document Service would add seconds to the first start.
 */
async function insert(
  cms: Core.Strapi,
  descriptor: Descriptor,
  values: Values,
  files: Files,
): Promise<void> {
  const tr = withFiles(descriptor, dataOf(descriptor, values, 'tr'), files);
  const en = { ...tr };
  for (const { name, field } of attributesOf(descriptor)) {
    if (field.bilingual) en[name] = null;
  }
  Object.assign(en, withFiles(descriptor, dataOf(descriptor, values, 'en'), files));

  const now = new Date();
  const rows = isLocalized(descriptor)
    ? [
        { ...tr, locale: 'tr' },
        { ...en, locale: 'en' },
      ]
    : [tr];
  let document: Pick<Row, 'documentId'> | undefined;
  for (const publishedAt of hasDrafts(descriptor) ? [null, now] : [now]) {
    for (const row of rows) {
      const data: Data = {
        ...row,
        documentId: document?.documentId,
        publishedAt,
        createdAt: now,
        updatedAt: now,
      };
      document = await cms.db.query(uidOf(descriptor)).create({ select: ['documentId'], data });
    }
  }
}

/** Runs once in a database's life, in one transaction with the note that it did. */
export async function createFirstRunContent(cms: Core.Strapi): Promise<void> {
  if (await readStoredValue(DONE)) return;
  const today = dayIn(config().timeZone);
  const files = await addSampleFiles(cms);

  const dated = {
    ...settings,
    documents: { ...settings.documents, privacyDeclarationDate: today },
  };
  for (const descriptor of Object.values(SETTINGS_RECORDS))
    await insert(cms, descriptor, dated, files);
  const lists = firstRunLists(today);
  for (const key of LIST_KEYS) {
    for (const entry of lists[key] ?? []) await insert(cms, LISTS[key], entry, files);
  }
  await writeStoredValue(DONE, today);
}
