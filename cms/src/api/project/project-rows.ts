import type { Received } from '@mihenk/shared/contracts/contract';
import type { projects, ProjectStatus } from '@mihenk/shared/contracts/projects';
import { fold } from '@mihenk/shared/text/fold';
import { searchText } from '../../db/listing';

export interface ProjectRow {
  id: string;
  organization_id: string;
  customer_id: string | null;
  code: string;
  code_key: string;
  name: string;
  status: ProjectStatus;
  start_date: string | null;
  end_date: string | null;
  description: string | null;
  search_text: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    projects: ProjectRow;
  }
}

export type ProjectFields = Received<typeof projects.create, 'body'>;

export function projectColumns(
  fields: ProjectFields & { code: string },
): Omit<ProjectRow, 'id' | 'created_at' | 'updated_at'> {
  return {
    organization_id: fields.organizationId,
    customer_id: fields.customerId ?? null,
    code: fields.code,
    code_key: fold(fields.code),
    name: fields.name,
    status: fields.status ?? 'active',
    start_date: fields.startDate ?? null,
    end_date: fields.endDate ?? null,
    description: fields.description ?? null,
    search_text: searchText(fields.code, fields.name),
  };
}
