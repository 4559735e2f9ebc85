import { attributesOf, hasDrafts, uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { isMedia } from '@mihenk/shared/content/field';
import type { Language } from '@mihenk/shared/language';

/** Values by their attribute names, in one language. */
export type Data = Record<string, unknown>;

export interface Row extends Data {
  id: number;
  documentId: string;
  /** None where a type has no languages. */
  locale: Language | null;
  publishedAt: string | null;
  createdAt: string;
  updatedAt: string;
}

export interface MediaRow {
  id: number;
  name: string;
  url: string;
  mime: string;
  /** In thousands of bytes. */
  size: number;
  width: number | null;
  height: number | null;
  alternativeText: string | null;
  updatedAt: string;
}

/** One state of a record. What the languages share is read from the Turkish row. */
export interface Version {
  tr: Row;
  en?: Row;
}

/** A record's up to four rows. */
export interface StoredRecord {
  edited: Version;
  /** What visitors see, if they see it. */
  live?: Version;
}

export const FILE_UID = 'plugin::upload.file';

export function bytesOf(file: MediaRow): number {
  return Math.round(file.size * 1000);
}

function versionOf(rows: Row[]): Version | undefined {
  const tr = rows.find(({ locale }) => locale !== 'en');
  return tr && { tr, en: rows.find(({ locale }) => locale === 'en') };
}

function recordOf(descriptor: Descriptor, rows: Row[]): StoredRecord | undefined {
  const published = versionOf(rows.filter(({ publishedAt }) => publishedAt !== null));
  if (!hasDrafts(descriptor)) {
    const isHidden = published?.tr.isActive === false;
    return published && { edited: published, live: isHidden ? undefined : published };
  }
  const edited = versionOf(rows.filter(({ publishedAt }) => publishedAt === null));
  return edited && { edited, live: published };
}

/** The rows of each document. The Document Service would need a query per language and state. */
async function findRows(descriptor: Descriptor, where: object): Promise<Row[][]> {
  const media = attributesOf(descriptor).filter(({ field }) => isMedia(field));
  const rows: Row[] = await strapi.db
    .query(uidOf(descriptor))
    .findMany({ where, populate: media.map(({ name }) => name) });

  const documents = new Map<string, Row[]>();
  for (const row of rows) {
    documents.set(row.documentId, [...(documents.get(row.documentId) ?? []), row]);
  }
  return [...documents.values()];
}

export async function findStored(descriptor: Descriptor, where = {}): Promise<StoredRecord[]> {
  const documents = await findRows(descriptor, where);
  return documents.flatMap((rows) => recordOf(descriptor, rows) ?? []);
}

export async function findOneStored(
  descriptor: Descriptor,
  documentId: string,
): Promise<StoredRecord | undefined> {
  const [stored] = await findStored(descriptor, { documentId });
  return stored;
}

/** Never reads a draft, so none can slip through to a visitor. */
export async function findLive(descriptor: Descriptor, where = {}): Promise<Version[]> {
  const documents = await findRows(descriptor, { ...where, publishedAt: { $notNull: true } });
  return documents
    .flatMap((rows) => versionOf(rows) ?? [])
    .filter(({ tr }) => tr.isActive !== false);
}

export function latestUpdate(versions: readonly (Version | undefined)[]): string {
  return versions
    .flatMap((version) => [version?.tr.updatedAt, version?.en?.updatedAt])
    .reduce<string>((latest, time) => (time && time > latest ? time : latest), '');
}
