import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { customers } from '@mihenk/shared/contracts/customers';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import type { users } from '@mihenk/shared/contracts/users';
import type { Knex } from 'knex';
import { countOf, pageOfRows, whereGiven, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import { ofKind, presentAccount, withUser } from './accounts';

function byName(
  query: Knex.QueryBuilder,
  filter: ListQuery & { isActive?: boolean },
): Promise<Page<Account>> {
  if (filter.isActive !== undefined) query.where('users.blocked', !filter.isActive);
  whereSearch(query, ['accounts.search_text', 'organizations.search_text'], filter.q);
  return pageOfRows(query.orderBy(['accounts.sort_key', 'accounts.id']), filter, presentAccount);
}

export function listStaff(filter: Received<typeof users.list, 'query'>): Promise<Page<Account>> {
  const query = ofKind('staff');
  whereGiven(query, { 'roles.type': filter.role });
  return byName(query, filter);
}

export function listCustomers(
  filter: Received<typeof customers.list, 'query'>,
): Promise<Page<Account>> {
  const query = ofKind('customer');
  const isApproved = filter.status ? filter.status === 'approved' : filter.isApproved;
  if (isApproved === true) query.whereNotNull('accounts.approved_at');
  if (isApproved === false)
    query.whereNull('accounts.approved_at').orderBy('accounts.created_at', 'desc');
  whereGiven(query, { 'accounts.organization_id': filter.organizationId });
  return byName(query, filter);
}

export function listColleagues(lead: Account, filter: ListQuery): Promise<Page<Account>> {
  return byName(withUser(visibleTo(lead, 'accounts')), filter);
}

export async function countCustomers(): Promise<AnswerOf<typeof customers.counts>> {
  const total = await countOf(ofKind('customer'));
  const pending = await countOf(ofKind('customer').whereNull('accounts.approved_at'));
  const active = await countOf(ofKind('customer').where('users.blocked', false));
  return { total, pending, approved: total - pending, active };
}
