import type { Revision } from '@mihenk/shared/contracts/documents';
import type { RevisionRow } from './document-rows';

/** Who uploaded it is selected for staff only. */
export type ShownRevision = Omit<
  RevisionRow,
  'document_id' | 'file_key' | 'uploaded_by' | 'released_by' | 'created_at'
> & { uploaded_by?: string | null; uploaded_by_name?: string | null };

/** What a document and an entry of its history say alike. */
export function presentRevisionFields(
  row: ShownRevision,
): Omit<Revision, 'state' | 'releasedByName' | 'createdAt'> {
  return {
    revision: row.revision,
    reportNumber: row.report_number,
    reason: row.reason,
    verificationCode: row.verification_code,
    fileName: row.file_name,
    fileSize: row.file_size === null ? null : Number(row.file_size),
    mimeType: row.mime_type,
    sha256: row.sha256,
    uploadedBy: row.uploaded_by ?? null,
    uploadedByName: row.uploaded_by_name ?? null,
    releasedAt: row.released_at,
  };
}
