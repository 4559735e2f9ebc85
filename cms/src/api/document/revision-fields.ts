import type { Revision } from '@mihenk/shared/contracts/documents';
import type { RevisionRow } from './document-rows';

/** Who uploaded it is selected for staff only. */
export type ShownRevision = Omit<
  RevisionRow,
  | 'document_id'
  | 'file_key'
  | 'uploaded_by'
  | 'released_by'
  | 'created_at'
  | 'withdrawn_at'
  | 'withdrawal_reason'
> & { uploaded_by?: string | null; uploaded_by_name?: string | null };

/** Laid over a withdrawn revision for a customer. Its file's name may name another client. */
export const WITHOUT_FILE = { file_name: null, file_size: null, mime_type: null, sha256: null };

/** What a document and an entry of its history say alike. */
export function presentRevisionFields(
  row: ShownRevision,
): Omit<Revision, 'state' | 'withdrawalReason' | 'releasedByName' | 'createdAt'> {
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
