import { Refusal } from '@mihenk/shared/errors';
import { db } from '../../db/database';
import { requireOrganization } from '../organization/organizations';
import type { DocumentRow } from './document-rows';

export type Place = Pick<DocumentRow, 'organization_id' | 'project_id' | 'job_id' | 'customer_id'>;

/** Held until the commit, so that the record is not moved or deleted in between. */
function ownRecord(
  source: string,
  id: string,
  { organization_id }: Place,
): Promise<{ project_id?: string } | undefined> {
  return db()(source).where({ id, organization_id }).forShare().first();
}

/** Refuses a project, job or person of another company. A job brings its project along. */
export async function checkPlace(place: Place): Promise<Place> {
  await requireOrganization(place.organization_id);
  if (place.project_id && !(await ownRecord('projects', place.project_id, place)))
    throw Refusal.at('projectId', 'document_project_elsewhere');
  if (place.customer_id && !(await ownRecord('accounts', place.customer_id, place)))
    throw Refusal.at('customerId', 'customer_elsewhere');
  if (!place.job_id) return place;

  const project_id = (await ownRecord('jobs', place.job_id, place))?.project_id;
  if (!project_id || project_id !== (place.project_id ?? project_id))
    throw Refusal.at('jobId', 'document_job_elsewhere');
  return { ...place, project_id };
}
