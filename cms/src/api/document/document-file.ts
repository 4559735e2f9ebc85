import { DOCUMENT_ENDINGS } from '@mihenk/shared/contracts/documents';
import type { Upload } from '../../http/read-form';
import { inspectFile } from '../../storage/inspect-file';
import type { RevisionRow } from './document-rows';

export type FileColumns = Pick<RevisionRow, 'file_name' | 'file_size' | 'sha256'> & {
  mime_type: string;
};

export async function inspectDocumentFile(upload: Upload): Promise<FileColumns> {
  const mimeType = await inspectFile(upload, DOCUMENT_ENDINGS);
  return {
    file_name: upload.name,
    file_size: upload.size,
    mime_type: mimeType,
    sha256: upload.sha256,
  };
}
