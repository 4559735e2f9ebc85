import type { Readable } from 'node:stream';
import { MAX_ZIP_DOCUMENTS, type DocumentFilters } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import { distinctFileNames } from '@mihenk/shared/text/file-name';
import { readAside } from '../../../db/read-aside';
import { disposition } from '../../../http/disposition';
import type { Stream } from '../../../http/send-bytes';
import type { Actor } from '../../../runtime/request-context';
import { writeXlsx } from '../../../spreadsheets/xlsx';
import { readPrivateFile } from '../../../storage/private-files';
import { zipStream, type ZipEntry } from '../../../storage/zip-stream';
import { presentDocument, type DocumentWithRevision } from '../documents';
import { recordFetch } from '../downloads';
import { readMatches } from '../list-documents';
import { matchDocuments, withUsualStatus } from '../match-documents';
import { indexSheet, type Packed } from '../zip-index';

const ARCHIVE_NAME: Text = { tr: 'dokumanlar.zip', en: 'documents.zip' };
/** No document can have this ending, so no name collides with it. */
const INDEX_NAME: Text = { tr: 'dizin.xlsx', en: 'index.xlsx' };

type Selection = DocumentFilters & { ids?: string[] };
type WithFile = DocumentWithRevision & { file_key: string; file_name: string };

async function documentsToPack(actor: Actor, { ids, ...filter }: Selection): Promise<WithFile[]> {
  const { query, reach } = await matchDocuments(
    actor,
    ids ? filter : withUsualStatus(actor, filter),
  );
  if (ids) query.whereIn('documents.id', ids);
  const read = <Row>(all: typeof query): Promise<Row[]> => readAside(all, reach);
  const isTooMany =
    (await read(query.clone().select('documents.id').offset(MAX_ZIP_DOCUMENTS).limit(1))).length >
    0;
  if (isTooMany) throw new Refusal('zip_too_large', { max: MAX_ZIP_DOCUMENTS });

  // An unreleased correction must not pass for the report, unless such are what was asked for.
  const forStaff = filter.awaitingRelease ? 'newest' : 'issued';
  const found = await readMatches(
    actor,
    { query, reach, read },
    { limit: MAX_ZIP_DOCUMENTS, forStaff },
  );
  const documents = found.filter((row): row is WithFile => row.file_key !== null);
  // An archive that silently lacked a chosen report would be taken for complete.
  if (documents.length < (ids ? new Set(ids).size : 1)) throw new Refusal('not_found');
  return documents;
}

/** A draft's file may have been replaced or deleted since the ZIP began. A released one must be there. */
function openFile({ file_key, released_at }: WithFile): Promise<Readable | undefined> {
  return readPrivateFile(file_key).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' && !released_at) return undefined;
    throw error;
  });
}

/** Reports and pictures are compressed already, so they are only stored. The index comes last. */
function zipOf(actor: Actor, documents: WithFile[], language: Language): Readable {
  const names = distinctFileNames(documents.map(({ file_name }) => file_name));
  const packed: Packed[] = [];

  function entryOf(document: WithFile, index: number): ZipEntry {
    const name = names[index] ?? document.file_name;
    async function open(): Promise<Readable | undefined> {
      const file = await openFile(document);
      if (!file) return undefined;
      await recordFetch(actor, { document, revision: document.revision, kind: 'zip' }).catch(
        (error: unknown) => {
          file.destroy();
          throw error;
        },
      );
      packed.push({ ...presentDocument(document), entryName: name });
      return file;
    }
    const mtime = new Date(document.released_at ?? document.updated_at);
    return { name, compress: false, size: Number(document.file_size), mtime, open };
  }
  const openIndex = (): Readable => writeXlsx(indexSheet(packed, language));
  return zipStream([
    ...documents.map(entryOf),
    { name: INDEX_NAME[language], compress: false, open: openIndex },
  ]);
}

export async function zipDocuments(
  actor: Actor,
  selection: Selection,
  language: Language,
): Promise<Stream> {
  const documents = await documentsToPack(actor, selection);
  return {
    headers: {
      'Content-Type': 'application/zip',
      'Content-Disposition': disposition('attachment', ARCHIVE_NAME[language]),
    },
    open: () => zipOf(actor, documents, language),
  };
}
