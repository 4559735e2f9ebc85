import { MAX_ZIP_DOCUMENTS, type DocumentFilters } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import { readAside } from '../../../db/read-aside';
import { disposition } from '../../../http/disposition';
import type { Stream } from '../../../http/send-bytes';
import type { Actor } from '../../../runtime/request-context';
import { readMatches } from '../list-documents';
import { matchDocuments, withUsualStatus } from '../match-documents';
import { indexSheet } from '../zip-index';
import { zipWithIndex, type WithFile } from '../zip-with-index';

const ARCHIVE_NAME: Text = { tr: 'dokumanlar.zip', en: 'documents.zip' };

type Selection = DocumentFilters & { ids?: string[] };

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
    open: () => zipWithIndex(actor, documents, (packed) => indexSheet(packed, language), language),
  };
}
