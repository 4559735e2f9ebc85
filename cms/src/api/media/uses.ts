import { DESCRIPTORS, isList } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { SETTINGS_LIST } from '@mihenk/shared/contracts/history';
import type { MediaUse, UsedMediaFile } from '@mihenk/shared/contracts/media';
import { Refusal } from '@mihenk/shared/errors';
import { currentLanguage } from '../../runtime/request-context';
import { findStored, type StoredRecord } from '../content/store/rows';
import { slotsOf, valueAt, valuesOf } from '../content/store/values';
import { uploadsMentionedIn } from './addresses';
import { presentFile, type FileRow } from './files';

const MOST_NAMED = 5;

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
        found.set(address, (found.get(address) ?? new Set<string>()).add(name));
      }
    }
  }
  return found;
}

function placeOf(descriptor: Descriptor, { edited }: StoredRecord): Omit<MediaUse, 'fields'> {
  if (!isList(descriptor)) {
    return {
      list: SETTINGS_LIST,
      id: descriptor.model,
      title: descriptor.label[currentLanguage()],
    };
  }
  const title = String(edited.tr[descriptor.titleField]);
  return { list: descriptor.name, id: edited.tr.documentId, title };
}

/** Reads all content once, however many files are asked about. */
export async function withUses(files: FileRow[]): Promise<UsedMediaFile[]> {
  const used = files.map((file): UsedMediaFile => ({ ...presentFile(file), uses: [] }));
  const byAddress = new Map(used.map((file) => [file.url, file]));
  for (const descriptor of DESCRIPTORS) {
    for (const stored of await findStored(descriptor)) {
      for (const [address, fields] of fieldsByAddress(descriptor, stored)) {
        byAddress.get(address)?.uses.push({ ...placeOf(descriptor, stored), fields: [...fields] });
      }
    }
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
