import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';
import type { ProjectFields } from './project-rows';

export async function checkProject(project: ProjectFields): Promise<void> {
  const { organizationId, customerId, startDate, endDate } = project;
  if (startDate && endDate && endDate < startDate) throw Refusal.at('endDate', 'ends_before_start');
  if (!customerId) return;
  const customer = await table('accounts')
    .where({ id: customerId, organization_id: organizationId })
    .forKeyShare()
    .first('id');
  if (!customer) throw Refusal.at('customerId', 'customer_elsewhere');
}
