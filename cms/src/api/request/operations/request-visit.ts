import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { VisitRequest, visits } from '@mihenk/shared/contracts/visits';
import { dayIn } from '@mihenk/shared/dates';
import { Refusal } from '@mihenk/shared/errors';
import { transaction } from '../../../db/database';
import { visibleTo } from '../../../db/scope';
import { HOUR } from '../../../db/time';
import { Limit } from '../../../http/rate-limit';
import { config } from '../../../runtime/current-config';
import { requireItems } from '../../equipment/equipment';
import { storeRequest } from '../receive-request';
import { getRequestRow } from '../request-rows';
import { presentVisit } from './list-visits';

const visitsOfCustomer = new Limit(30, HOUR, 'visits of customer');

export async function requestVisit(
  customer: Account,
  body: Received<typeof visits.request, 'body'>,
): Promise<VisitRequest> {
  const { siteId = null, projectId = null, wishedDate = null, equipmentIds = [] } = body;
  if (wishedDate && wishedDate < dayIn(config().timeZone))
    throw Refusal.at('wishedDate', 'wished_date_past');
  await visitsOfCustomer.spend(customer.id);

  return transaction(async () => {
    if (siteId && !(await visibleTo(customer, 'sites').where({ id: siteId }).first()))
      throw Refusal.at('siteId', 'unknown_reference');
    if (projectId && !(await visibleTo(customer, 'projects').where({ id: projectId }).first()))
      throw Refusal.at('projectId', 'unknown_reference');
    const items = await requireItems(equipmentIds, customer.organizationId ?? '');
    const [firstSite = null, ...otherSites] = new Set(items.map((item) => item.site_id));
    const { id } = await storeRequest(
      { body, language: customer.language },
      {
        kind: 'visit',
        name: customer.fullName,
        company_name: customer.organizationName,
        email: customer.email,
        phone: customer.phone,
        subject: null,
        message: body.message,
        additional_notes: null,
        services: '[]',
        urgency: body.urgency,
        preferred_contact_method: 'email',
        account_id: customer.id,
        organization_id: customer.organizationId,
        site_id: siteId ?? (otherSites.length === 0 ? firstSite : null),
        project_id: projectId,
        wished_date: wishedDate,
      },
      equipmentIds,
    );
    return presentVisit(await getRequestRow(id));
  });
}
