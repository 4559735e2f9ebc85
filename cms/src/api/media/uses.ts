import { DESCRIPTORS, isList } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { SETTINGS_LIST } from '@mihenk/shared/contracts/history';
import type { MediaUse, UsedMediaFile } from '@mihenk/shared/contracts/media';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';
import { currentLanguage } from '../../runtime/request-context';
import type { StoredRecord } from '../content/store/rows';
import { slotsOf, valueAt, valuesOf } from '../content/store/values';
import type { RecordKey } from '../site-build/content-revision';
import { uploadsMentionedIn } from './addresses';
import { addressesOf, presentFile, type FileRow } from './files';

interface UseRow extends RecordKey {
  address: string;
  /** The record's. */
  title: string;
  /** Their names, with spaces between. */
  fields: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    media_uses: UseRow;
  }
}

const MOST_NAMED = 5;
/** Far longer than any file's. A text may hold a longer word, which PostgreSQL could not index. */
const LONGEST_ADDRESS = 500;

/** The fields that hold each address, as a file, a link or within a text, live or in the draft. */
function fieldsByAddress(
  descriptor: Descriptor,
  { edited, live }: StoredRecord,
): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const version of new Set([edited, live ?? edited])) {
    const values = valuesOf(descriptor, version, 'address');
    for (const { name, path } of slotsOf(descriptor)) {
      for (const address of uploadsMentionedIn(String(valueAt(values, path)))) {
        if (address.length > LONGEST_ADDRESS) continue;
        found.set(address, (found.get(address) ?? new Set<string>()).add(name));
      }
    }
  }
  return found;
}

/** Called whenever a record changes, in the same transaction. Without a record, it is gone. */
export async function noteMediaUses(
  descriptor: Descriptor,
  documentId: string,
  stored: StoredRecord | undefined,
): Promise<void> {
  const key = { model: descriptor.model, record_id: documentId };
  await table('media_uses').where(key).delete();
  if (!stored) return;
  const title = isList(descriptor) ? String(stored.edited.tr[descriptor.titleField]) : '';
  for (const [address, fields] of fieldsByAddress(descriptor, stored)) {
    await table('media_uses').insert({ ...key, address, title, fields: [...fields].join(' ') });
  }
}

function presentUse(descriptor: Descriptor, row: UseRow): MediaUse {
  const fields = row.fields.split(' ');
  if (isList(descriptor)) {
    return { list: descriptor.name, id: row.record_id, title: row.title, fields };
  }
  const title = descriptor.label[currentLanguage()];
  return { list: SETTINGS_LIST, id: descriptor.model, title, fields };
}

/** A text may show one of the file's smaller copies, which go when the file goes. */
export async function withUses(files: FileRow[]): Promise<UsedMediaFile[]> {
  const used: UsedMediaFile[] = [];
  for (const file of files) {
    const byRecord = new Map<string, UseRow>();
    for (const row of await table('media_uses').whereIn('address', addressesOf(file))) {
      const fields = new Set(
        `${row.fields} ${byRecord.get(row.record_id)?.fields ?? ''}`.trim().split(' '),
      );
      byRecord.set(row.record_id, { ...row, fields: [...fields].join(' ') });
    }
    const rows = [...byRecord.values()];
    rows.sort((a, b) => a.title.localeCompare(b.title, 'tr'));
    const uses = DESCRIPTORS.flatMap((descriptor) =>
      rows
        .filter(({ model }) => model === descriptor.model)
        .map((row) => presentUse(descriptor, row)),
    );
    used.push({ ...presentFile(file), uses });
  }
  return used;
}

function named(names: string[], separator: string): string {
  const rest = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`+${rest}`] : [])].join(separator);
}

function describeUse({ list, title }: MediaUse): string {
  const descriptor = DESCRIPTORS.find((each) => isList(each) && each.name === list);
  return descriptor ? `${title} (${descriptor.label[currentLanguage()]})` : title;
}

/** Within a `changeContent`, so that no record can take one of the files meanwhile. */
export async function refuseUsed(files: FileRow[]): Promise<void> {
  const places = (await withUses(files))
    .filter(({ uses }) => uses.length > 0)
    .map(({ name, uses }) => `${name} → ${named(uses.map(describeUse), ', ')}`);
  if (places.length > 0) throw new Refusal('media_in_use', { places: named(places, '; ') });
}
