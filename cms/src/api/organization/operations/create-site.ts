import { randomUUID } from 'node:crypto';
import type { Site } from '@mihenk/shared/contracts/sites';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { requireOrganization } from '../organizations';
import { presentSite, siteColumns, type SiteFields } from '../sites';

export function createSite(fields: SiteFields): Promise<Site> {
  return transaction(async () => {
    await requireOrganization(fields.organizationId);
    const createdAt = now();
    const row = {
      id: randomUUID(),
      ...siteColumns(fields),
      created_at: createdAt,
      updated_at: createdAt,
    };
    await table('sites').insert(row);
    await recordAudit('organization.siteAdded', fields.organizationId, { siteId: row.id });
    return presentSite(row);
  });
}
