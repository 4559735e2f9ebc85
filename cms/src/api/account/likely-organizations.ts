import type { LikelyOrganization } from '@mihenk/shared/contracts/customers';
import type { Page } from '@mihenk/shared/contracts/list';
import { nameLikeness } from '@mihenk/shared/text/company-name';
import { table } from '../../db/database';
import { whereSearch } from '../../db/listing';
import { getAccount, withUser, type JoinedAccount } from './accounts';

const SHOWN = 5;

/** Sharing one of these says nothing about sharing an employer. */
const PUBLIC_MAIL =
  /^(gmail|googlemail|hotmail|outlook|live|msn|yahoo|ymail|yandex|icloud|me|mynet|gmx|aol|mail|proton|protonmail|windowslive|superonline|ttmail)\./;

async function organizationsAt(domain: string): Promise<Set<string | null>> {
  if (PUBLIC_MAIL.test(domain)) return new Set();
  const query = withUser().whereNotNull('accounts.organization_id');
  whereSearch(query, ['accounts.search_text'], `@${domain}`);
  const rows: JoinedAccount[] = await query;
  const contacts = table('contacts');
  whereSearch(contacts, ['search_text'], `@${domain}`);
  return new Set(
    [...rows, ...(await contacts)]
      .filter(({ email }) => email?.endsWith(`@${domain}`))
      .map((row) => row.organization_id),
  );
}

/** Hints for staff. They decide nothing: anyone can type a name or an address. */
export async function organizationsLike(
  email: string,
  companyName: string | null,
): Promise<LikelyOrganization[]> {
  const sameDomain = await organizationsAt(email.slice(email.lastIndexOf('@') + 1));
  const organizations = await table('organizations')
    .select('id', 'name')
    .orderBy(['sort_key', 'id']);
  return organizations
    .map(({ id, name }) => ({
      id,
      name,
      likeness: nameLikeness(companyName ?? '', name),
      atDomain: sameDomain.has(id),
    }))
    .filter(({ likeness, atDomain }) => likeness > 0 || atDomain)
    .sort((a, b) => b.likeness + Number(b.atDomain) - a.likeness - Number(a.atDomain))
    .slice(0, SHOWN)
    .map(({ id, name, likeness, atDomain }): LikelyOrganization => ({
      id,
      name,
      reasons: [
        ...(likeness > 0 ? (['name'] as const) : []),
        ...(atDomain ? (['emailDomain'] as const) : []),
      ],
    }));
}

export async function likelyOrganizations(customerId: string): Promise<Page<LikelyOrganization>> {
  const { email, companyName } = await getAccount(customerId, 'customer');
  const items = await organizationsLike(email, companyName);
  return { items, total: items.length, page: 1, pageSize: SHOWN };
}
