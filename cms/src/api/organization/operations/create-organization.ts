import { randomUUID } from 'node:crypto';
import type { Organization, OrganizationFields } from '@mihenk/shared/contracts/organizations';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { organizationColumns, presentOrganization } from '../organizations';

export function createOrganization(
  name: string,
  details: Omit<OrganizationFields, 'name'> = {},
): Promise<Organization> {
  return transaction(async () => {
    const createdAt = now();
    const row = {
      id: randomUUID(),
      ...organizationColumns({ ...details, name }),
      created_at: createdAt,
      updated_at: createdAt,
    };
    await table('organizations').insert(row);
    await recordAudit('organization.created', row.id);
    return presentOrganization(row);
  });
}
