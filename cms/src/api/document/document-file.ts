import { DOCUMENT_ENDINGS } from '@mihenk/shared/contracts/documents';
import { transaction } from '../../db/database';
import type { Upload } from '../../http/read-form';
import { inspectFile } from '../../storage/inspect-file';
import { keepFile } from '../../storage/private-files';

export interface FileColumns {
  file_key: string;
  file_name: string;
  file_size: number;
  mime_type: string;
  sha256: string;
}

/** Checks and stores the upload, if there is one, then runs `record` in a transaction. */
export async function withDocumentFile<T>(
  upload: Upload | undefined,
  record: (file?: FileColumns) => Promise<T>,
): Promise<T> {
  if (!upload) return transaction(() => record());
  const mimeType = await inspectFile(upload, DOCUMENT_ENDINGS);
  return keepFile(upload, (key) =>
    record({
      file_key: key,
      file_name: upload.name,
      file_size: upload.size,
      mime_type: mimeType,
      sha256: upload.sha256,
    }),
  );
}
