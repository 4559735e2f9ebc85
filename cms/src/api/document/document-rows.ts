import type { Document } from '@mihenk/shared/contracts/documents';
import type { StoredFlag } from '../../db/database';

export interface DocumentRow {
  id: string;
  organization_id: string;
  project_id: string | null;
  job_id: string | null;
  customer_id: string | null;
  is_personal: StoredFlag;
  name: string;
  description: string | null;
  type: Document['type'];
  method: Document['method'];
  status: Document['status'];
  newest_revision: number;
  released_revision: number | null;
  /** That of the released revision, for the order of a customer's list. */
  released_at: string | null;
  /** Set from a withdrawal until the next release. */
  withdrawn_at: string | null;
  withdrawal_reason: string | null;
  /** Who could read it when it was withdrawn: `company`, one account's id, or `nobody`. */
  former_readers: string | null;
  is_name_hidden: StoredFlag;
  /** The report number, folded. */
  number_key: string | null;
  /** It is withdrawn, and another company's document has been given its number. */
  is_number_passed_on: StoredFlag;
  search_text: string;
  created_by: string | null;
  created_at: string;
  updated_at: string;
}

export interface RevisionRow {
  document_id: string;
  revision: number;
  report_number: string | null;
  reason: string | null;
  verification_code: string;
  file_key: string | null;
  file_name: string | null;
  /** PostgreSQL answers a big integer as text. */
  file_size: number | string | null;
  mime_type: string | null;
  sha256: string | null;
  uploaded_by: string | null;
  released_by: string | null;
  released_at: string | null;
  /** Set once it is closed for good, which only a revision that has been replaced can be. */
  withdrawn_at: string | null;
  withdrawal_reason: string | null;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    documents: DocumentRow;
    document_revisions: RevisionRow;
    /** The latest revision that a customer has opened. */
    document_reads: { account_id: string; document_id: string; revision: number };
  }
}
