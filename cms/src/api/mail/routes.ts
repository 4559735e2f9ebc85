import { outbox } from '@mihenk/shared/contracts/outbox';
import { route } from '../../http/route';
import { listMail, outboxStatus, retryMail, sendTestMail } from './outbox';

export const outboxRoutes = [
  route(outbox.list, 'outbox.manage', ({ query, language }) => listMail(query, language)),
  route(outbox.status, 'outbox.manage', outboxStatus),
  route(outbox.sendTest, 'outbox.manage', ({ body, user, language }) =>
    sendTestMail({ email: body.to ?? user.email, language }),
  ),
  route(outbox.retry, 'outbox.manage', ({ params, language }) => retryMail(params.id, language)),
];
