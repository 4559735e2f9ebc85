import { requests } from '@mihenk/shared/contracts/requests';
import { route } from '../../http/route';
import { listRequests } from './operations/list-requests';
import { requestQuote } from './operations/request-quote';
import { sendMessage } from './operations/send-message';

export const requestRoutes = [
  route(requests.quote, 'public', requestQuote),
  route(requests.contact, 'public', sendMessage),
  route(requests.list, 'requests.manage', ({ query }) => listRequests(query)),
];
