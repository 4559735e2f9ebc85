import { imports } from '@mihenk/shared/contracts/imports';
import { route } from '../../http/route';
import { getOrganization } from '../organization/organizations';
import { importEquipment } from './operations/import-equipment';
import { importOrganizations } from './operations/import-organizations';
import { matchFiles } from './operations/match-files';
import { sendTemplate } from './template';

export const importRoutes = [
  route(imports.equipment, 'equipment.manage', async ({ user, upload, query, language }) =>
    importEquipment(await getOrganization(user, query.organizationId), { upload, query, language }),
  ),
  route(imports.organizations, 'organizations.manage', ({ upload, query, language }) =>
    importOrganizations({ upload, query, language }),
  ),
  route(imports.equipmentTemplate, 'equipment.manage', ({ query, language }) =>
    sendTemplate('equipment', query.language ?? language),
  ),
  route(imports.organizationsTemplate, 'organizations.manage', ({ query, language }) =>
    sendTemplate('organizations', query.language ?? language),
  ),
  route(imports.matchFiles, 'equipment.manage', async ({ body }) => ({
    items: await matchFiles(body),
  })),
];
