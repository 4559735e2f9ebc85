import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { urlOf } from '../../api/client';

/** The file of one revision of a document. */
export type DocumentFile = Pick<Document, 'id' | 'name' | 'revision' | 'mimeType' | 'sha256'>;

/** What a browser can show it as. A Word file it cannot. */
export function kindOf({ mimeType }: DocumentFile): 'pdf' | 'image' | 'video' | undefined {
  if (mimeType === 'application/pdf') return 'pdf';
  const kind = mimeType?.split('/')[0];
  return kind === 'image' || kind === 'video' ? kind : undefined;
}

export function fileUrl(how: 'download' | 'preview', { id, revision }: DocumentFile): string {
  return urlOf(documents[how], { params: { id }, query: { revision } });
}
