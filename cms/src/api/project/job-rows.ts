import type { Received } from '@mihenk/shared/contracts/contract';
import { INSPECTION_METHODS } from '@mihenk/shared/contracts/documents';
import type { jobs, JobState } from '@mihenk/shared/contracts/jobs';
import { searchText } from '../../db/listing';

export const UNDATED = '9999-12-31';

export interface JobRow {
  id: string;
  organization_id: string;
  project_id: string;
  site_id: string | null;
  title: string;
  /** Their two-letter codes, separated by commas. */
  methods: string;
  state: JobState;
  planned_date: string | null;
  sort_day: string;
  description: string | null;
  notes: string | null;
  search_text: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    jobs: JobRow;
    job_assignees: { job_id: string; account_id: string };
  }
}

export function isOverdue(job: Pick<JobRow, 'state' | 'sort_day'>, today: string): boolean {
  return job.state === 'planned' && job.sort_day < today;
}

export type JobFields = Received<typeof jobs.create, 'body'>;

export function jobColumns(
  fields: JobFields,
): Omit<JobRow, 'id' | 'organization_id' | 'created_at' | 'updated_at'> {
  return {
    project_id: fields.projectId,
    site_id: fields.siteId ?? null,
    title: fields.title,
    methods: INSPECTION_METHODS.filter((method) => fields.methods?.includes(method)).join(),
    state: fields.state ?? 'planned',
    planned_date: fields.plannedDate ?? null,
    sort_day: fields.plannedDate ?? UNDATED,
    description: fields.description ?? null,
    notes: fields.notes ?? null,
    // Never the notes: a customer could read them by searching.
    search_text: searchText(fields.title),
  };
}
