import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { VisitRequest, visits } from '@mihenk/shared/contracts/visits';
import { VISIT_STATE_OF } from '@mihenk/shared/requests';
import { pageOfRows, whereGiven, whereSearch } from '../../../db/listing';
import { visibleTo } from '../../../db/scope';
import type { Actor } from '../../../runtime/request-context';
import { withNames, type NamedRequest } from '../request-rows';

export function presentVisit(row: NamedRequest): VisitRequest {
  return {
    id: row.id,
    reference: row.reference,
    state: VISIT_STATE_OF[row.state],
    requestedBy: row.name,
    siteId: row.site_id,
    siteName: row.site_name,
    projectId: row.project_id,
    projectName: row.project_name,
    wishedDate: row.wished_date,
    urgency: row.urgency,
    message: row.message,
    equipmentCount: Number(row.equipment_count),
    createdAt: row.created_at,
  };
}

export function listVisits(
  actor: Actor,
  filter: Received<typeof visits.list, 'query'>,
): Promise<Page<VisitRequest>> {
  const query = withNames(visibleTo(actor, 'requests'))
    .where({ kind: 'visit' })
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc');
  whereGiven(query, { organization_id: filter.organizationId, project_id: filter.projectId });
  whereSearch(query, ['search_text'], filter.q);
  return pageOfRows(query, filter, presentVisit);
}
