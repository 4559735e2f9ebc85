import type { PassThrough, Readable } from 'node:stream';
import type { DocumentFilters } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import { distinctFileNames } from '@mihenk/shared/text/file-name';
import contentDisposition from 'content-disposition';
import { ZipFile } from 'yazl';
import type { Stream } from '../../../http/send-bytes';
import type { Actor } from '../../../runtime/request-context';
import { readPrivateFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { matchingDocuments, type DocumentWithRevision } from '../documents';

const MAX_DOCUMENTS = 5000;
const ARCHIVE_NAME: Text = { tr: 'dokumanlar.zip', en: 'documents.zip' };

type WithFile = DocumentWithRevision & { file_key: string; file_name: string };

/** One file is open at a time. Reports and pictures are compressed already, so they are only stored. */
function zipOf(documents: WithFile[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  let reading: Readable | undefined;
  zip.on('error', fail);
  output.on('close', () => reading?.destroy());

  async function open({ id, revision, file_key }: WithFile): Promise<Readable> {
    await recordAudit('document.downloaded', id, { revision });
    reading = (await readPrivateFile(file_key)).on('error', fail);
    return output.destroyed ? reading.destroy() : reading;
  }

  const names = distinctFileNames(documents.map(({ file_name }) => file_name));
  for (const [index, document] of documents.entries()) {
    const options = {
      compress: false,
      size: Number(document.file_size),
      mtime: new Date(document.released_at ?? document.updated_at),
    };
    zip.addReadStreamLazy(names[index] ?? document.file_name, options, (give) => {
      open(document).then((file) => give(null, file), fail);
    });
  }
  zip.end();
  return output;
}

export async function zipDocuments(
  actor: Actor,
  { ids, ...filters }: DocumentFilters & { ids?: string[] },
  language: Language,
): Promise<Stream> {
  const query = matchingDocuments(actor, filters).whereNotNull('revisions.file_key');
  if (ids) query.whereIn('documents.id', ids);
  const documents: WithFile[] = await query.limit(MAX_DOCUMENTS + 1);
  if (documents.length > MAX_DOCUMENTS) throw new Refusal('zip_too_large', { max: MAX_DOCUMENTS });
  // An archive that silently lacked a chosen report would be taken for complete.
  if (documents.length < (ids ? new Set(ids).size : 1)) throw new Refusal('not_found');
  return {
    headers: {
      'Content-Type': 'application/zip',
      'Content-Disposition': contentDisposition(ARCHIVE_NAME[language]),
    },
    open: () => zipOf(documents),
  };
}
