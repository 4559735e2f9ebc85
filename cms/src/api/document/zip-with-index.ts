import type { Readable } from 'node:stream';
import type { Language, Text } from '@mihenk/shared/language';
import { distinctFileNames } from '@mihenk/shared/text/file-name';
import type { Actor } from '../../runtime/request-context';
import type { Sheet } from '../../spreadsheets/sheet';
import { writeXlsx } from '../../spreadsheets/xlsx';
import { readPrivateFile } from '../../storage/private-files';
import { zipStream, type ZipEntry } from '../../storage/zip-stream';
import { presentDocument, type DocumentWithRevision } from './documents';
import { recordFetch } from './downloads';
import type { Packed } from './zip-index';

/** No document can have this ending, so no name collides with it. */
const INDEX_NAME: Text = { tr: 'dizin.xlsx', en: 'index.xlsx' };

export type WithFile = DocumentWithRevision & { file_key: string; file_name: string };

/** A draft's file may have been replaced or deleted since the ZIP began. A released one must be there. */
function openFile({ file_key, released_at }: WithFile): Promise<Readable | undefined> {
  return readPrivateFile(file_key).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' && !released_at) return undefined;
    throw error;
  });
}

/** Reports and pictures are compressed already, so they are only stored. The index comes last. */
export function zipWithIndex<Row>(
  actor: Actor,
  documents: readonly WithFile[],
  indexOf: (packed: Packed[]) => Sheet<Row>,
  language: Language,
): Readable {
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
  const openIndex = (): Readable => writeXlsx(indexOf(packed));
  return zipStream([
    ...documents.map(entryOf),
    { name: INDEX_NAME[language], compress: false, open: openIndex },
  ]);
}
