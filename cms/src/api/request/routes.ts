import { timeline } from '@mihenk/shared/contracts/request-timeline';
import { requests } from '@mihenk/shared/contracts/requests';
import { visits } from '@mihenk/shared/contracts/visits';
import { route } from '../../http/route';
import { conversionRoutes } from './conversion/routes';
import { listEntries } from './entries';
import { addNote } from './operations/add-note';
import { countRequests } from './operations/count-requests';
import { deleteNote } from './operations/delete-note';
import { exportRequests } from './operations/export-requests';
import { listRequests } from './operations/list-requests';
import { listVisits } from './operations/list-visits';
import { requestQuote } from './operations/request-quote';
import { requestVisit } from './operations/request-visit';
import { retryReply } from './operations/retry-reply';
import { sendMessage } from './operations/send-message';
import { sendReply } from './operations/send-reply';
import { updateRequest } from './operations/update-request';
import { listOwners } from './owners';
import { getRequest } from './request-rows';

export const requestRoutes = [
  route(requests.quote, 'public', requestQuote),
  route(requests.contact, 'public', sendMessage),
  route(visits.request, 'visits.request', ({ user, body }) => requestVisit(user, body)),
  route(visits.list, 'projects.read', ({ user, query }) => listVisits(user, query)),

  route(requests.list, 'requests.manage', ({ query }) => listRequests(query)),
  route(requests.counts, 'requests.manage', ({ user }) => countRequests(user.id)),
  route(requests.owners, 'requests.manage', listOwners),
  route(requests.export, 'requests.manage', ({ query, language }) =>
    exportRequests(query, query.language ?? language),
  ),
  route(requests.get, 'requests.manage', ({ params }) => getRequest(params.id)),
  route(requests.update, 'requests.manage', ({ user, params, body }) =>
    updateRequest(user, params.id, body),
  ),

  route(timeline.list, 'requests.manage', ({ params, query }) => listEntries(params.id, query)),
  route(timeline.addNote, 'requests.manage', ({ user, params, body }) =>
    addNote(user, params.id, body),
  ),
  route(timeline.deleteNote, 'requests.manage', ({ user, params }) =>
    deleteNote(user, params.id, params.entryId),
  ),
  route(timeline.reply, 'requests.manage', ({ user, params, body }) =>
    sendReply(user, params.id, body),
  ),
  route(timeline.retryReply, 'requests.manage', ({ params, language }) =>
    retryReply(params.id, params.entryId, language),
  ),

  ...conversionRoutes,
];
