import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { InboxRequest, requests } from '@mihenk/shared/contracts/requests';
import { table } from '../../../db/database';
import { pageOfRows, whereGiven, whereSearch } from '../../../db/listing';
import { presentRequest } from '../request-rows';

export function listRequests(
  query: Received<typeof requests.list, 'query'>,
): Promise<Page<InboxRequest>> {
  const { kind, state, urgency, q } = query;
  const rows = table('requests').orderBy('created_at', 'desc').orderBy('id', 'desc');
  whereGiven(rows, { kind, state, urgency });
  if (!state) rows.whereNot('state', 'spam');
  whereSearch(rows, ['search_text'], q);
  return pageOfRows(rows, query, presentRequest);
}
