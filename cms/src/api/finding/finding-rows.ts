import type { FindingState, FindingStep, Severity } from '@mihenk/shared/findings';

export interface FindingRow {
  id: string;
  organization_id: string;
  document_id: string;
  equipment_id: string | null;
  text: string;
  severity: Severity;
  deadline: string;
  state: FindingState;
  search_text: string;
  created_at: string;
  updated_at: string;
}

export interface PhotoColumns {
  photo_file_key: string | null;
  photo_size: number | null;
  photo_sha256: string | null;
}

export interface EntryRow extends PhotoColumns {
  id: string;
  finding_id: string;
  number: number;
  step: FindingStep;
  author_id: string | null;
  note: string | null;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    findings: FindingRow;
    finding_entries: EntryRow;
  }
}
