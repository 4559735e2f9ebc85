import type { Conversion } from '@mihenk/shared/contracts/conversion';
import { db } from '../../../db/database';

export interface ConversionRow {
  id: string;
  /** The request or chat. Cleared when it is converted anew, after its job was deleted. */
  source_id: string | null;
  email: string;
  organization_id: string | null;
  project_id: string | null;
  job_id: string | null;
  /** `Copies` as JSON. */
  copies: string;
  created_by: string | null;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    conversions: ConversionRow;
  }
}

/** Nothing once its job is deleted, which is how a mistaken conversion is undone. */
export async function findConversion(sourceId: string): Promise<Conversion | null> {
  const found: Conversion | undefined = await db()
    .queryBuilder()
    .from('conversions' as string)
    .join('jobs', 'jobs.id', 'conversions.job_id')
    .join('projects', 'projects.id', 'jobs.project_id')
    .join('organizations', 'organizations.id', 'jobs.organization_id')
    .leftJoin('accounts', 'accounts.id', 'conversions.created_by')
    .where('conversions.source_id', sourceId)
    .first({
      organizationId: 'organizations.id',
      organizationName: 'organizations.name',
      projectId: 'projects.id',
      projectCode: 'projects.code',
      projectName: 'projects.name',
      jobId: 'jobs.id',
      jobTitle: 'jobs.title',
      convertedBy: 'accounts.full_name',
      createdAt: 'conversions.created_at',
    });
  return found ?? null;
}
