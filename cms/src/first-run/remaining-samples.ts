import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { LISTS, type ListKey } from '@mihenk/shared/content/lists';
import { SETTINGS_RECORDS } from '@mihenk/shared/content/settings';
import type { SampleContent } from '@mihenk/shared/contracts/content';
import { readSettings } from '../api/content/operations/settings';
import { findLive } from '../api/content/store/rows';
import type { Values } from '../api/content/store/values';
import { firstRunLists } from './content/lists';
import { settings } from './content/settings';

/** The lists that make invented claims, and the text that makes them. A menu or holiday is true of any firm. */
const CLAIMS: [ListKey, string][] = [
  ['items', 'content'],
  ['regions', 'description'],
  ['labTests', 'description'],
  ['references', 'name'],
  ['library', 'name'],
];

async function samplesIn(key: ListKey, field: string): Promise<SampleContent['items']> {
  const descriptor: ListDescriptor = LISTS[key];
  const entries: Values[] = firstRunLists('')[key] ?? [];
  return (await findLive(descriptor, { [field]: entries.map((entry) => entry[field]) })).map(
    ({ tr }) => ({
      list: descriptor.name,
      id: tr.documentId,
      title: String(tr[descriptor.titleField]),
    }),
  );
}

async function samplesInSettings(): Promise<SampleContent['items']> {
  const { phone, email, address, documents } = await readSettings();
  const legalFiles = [documents.privacyDeclarationUrl, documents.termsUrl];
  const isSample =
    phone === settings.phone ||
    email === settings.email ||
    address === settings.address ||
    legalFiles.some((url) => url?.includes('/sample-'));
  return isSample
    ? [{ list: 'settings', id: 'settings', title: SETTINGS_RECORDS.site.label.tr }]
    : [];
}

/** Judged by the text itself, so reordering or translating a sample does not hide it. */
export async function findRemainingSamples(): Promise<SampleContent> {
  const items = await samplesInSettings();
  for (const [key, field] of CLAIMS) items.push(...(await samplesIn(key, field)));
  return { total: items.length, items };
}
