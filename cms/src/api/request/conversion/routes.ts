import { chatConversion, requestConversion } from '@mihenk/shared/contracts/conversion';
import { route } from '../../../http/route';
import { convertChat } from '../operations/convert-chat';
import { convertRequest } from '../operations/convert-request';
import { getRequest } from '../request-rows';
import { findConversion } from './conversions';
import { propose } from './propose';
import { chatSource, requestSource } from './sources';

export const conversionRoutes = [
  route(requestConversion.get, 'requests.manage', async ({ params }) => ({
    conversion: await findConversion((await getRequest(params.id)).id),
  })),
  route(requestConversion.propose, 'requests.manage', async ({ params, language }) =>
    propose(requestSource(await getRequest(params.id), language)),
  ),
  route(requestConversion.convert, 'requests.manage', ({ user, params, body, language }) =>
    convertRequest(user, params.id, body, language),
  ),
  route(chatConversion.get, 'requests.manage', async ({ params }) => ({
    conversion: await findConversion((await chatSource(params.id)).id),
  })),
  route(chatConversion.propose, 'requests.manage', async ({ params }) =>
    propose(await chatSource(params.id)),
  ),
  route(chatConversion.convert, 'requests.manage', ({ user, params, body }) =>
    convertChat(user, params.id, body),
  ),
];
