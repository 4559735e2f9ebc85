import { privacy } from '@mihenk/shared/contracts/privacy';
import { route } from '../../http/route';
import { eraseAddress } from './operations/erase-address';
import { exportAddress } from './operations/export-address';
import { lookUp } from './operations/look-up';
import { setRetention } from './operations/set-retention';
import { previewRetention, readRetention } from './retention-setting';

export const privacyRoutes = [
  route(privacy.lookUp, 'privacy.manage', ({ query }) => lookUp(query.email)),
  route(privacy.export, 'privacy.manage', ({ query, language }) =>
    exportAddress(query.email, query.language ?? language),
  ),
  route(privacy.erase, 'privacy.manage', ({ user, body }) => eraseAddress(user, body.email)),
  route(privacy.retention, 'privacy.manage', readRetention),
  route(privacy.setRetention, 'privacy.manage', ({ body }) => setRetention(body)),
  route(privacy.previewRetention, 'privacy.manage', ({ query }) => previewRetention(query)),
];
