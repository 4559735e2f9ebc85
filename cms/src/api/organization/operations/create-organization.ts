import { randomUUID } from 'node:crypto';
import type { Received } from '@mihenk/shared/contracts/contract';
import type {
  Organization,
  OrganizationFields,
  organizations,
} from '@mihenk/shared/contracts/organizations';
import { table, transaction } from '../../../db/database';
import { storeOnce } from '../../../db/store-once';
import { now } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { getOrganization, organizationColumns, presentOrganization } from '../organizations';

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

export function createOrganizationOnce(
  actor: Actor,
  sent: Received<typeof organizations.create, 'body'>,
): Promise<Organization> {
  return transaction(async () => {
    const { id } = await storeOnce(
      { actor, operation: 'organization', sent },
      async () => (await createOrganization(sent.name, sent)).id,
    );
    return getOrganization(actor, id);
  });
}
