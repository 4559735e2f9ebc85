import { randomUUID } from 'node:crypto';
import type { Organization } from '@mihenk/shared/contracts/organizations';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { nameColumns } from '../organizations';

export function createOrganization(name: string): Promise<Organization> {
  return transaction(async () => {
    const id = randomUUID();
    const createdAt = now();
    await table('organizations').insert({
      id,
      ...nameColumns(name),
      created_at: createdAt,
      updated_at: createdAt,
    });
    await recordAudit('organization.created', id);
    return { id, name, createdAt, updatedAt: createdAt };
  });
}
