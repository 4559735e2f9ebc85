import { chats, savedReplies } from '@mihenk/shared/contracts/chats';
import { route, type Route } from '../../http/route';
import { isAvailable, setAvailable } from './availability';
import { getChatRow } from './chats';
import { publish } from './hub';
import { callsFromAddress } from './limits';
import { addMessage } from './operations/add-message';
import { closeChat, reopenChat } from './operations/close-chat';
import { countChats, listChats } from './operations/list-chats';
import { markReadByStaff } from './operations/mark-read';
import { showChat } from './operations/show-chat';
import {
  createSavedReply,
  deleteSavedReply,
  listSavedReplies,
  updateSavedReply,
} from './saved-replies';
import { openStaffStream } from './streams/staff-streams';
import { visitorRoutes } from './visitor-routes';

export const chatRoutes: Route[] = [
  ...visitorRoutes,

  route(chats.list, 'chat.answer', ({ query }) => listChats(query)),
  route(chats.counts, 'chat.answer', countChats),
  route(chats.events, 'chat.answer', ({ http, session }) => openStaffStream(http, session)),
  // By the stream's token and not by the session, which an answer to a ping must not extend.
  route(chats.pulse, 'public', async ({ body, address }) => {
    await callsFromAddress.spend(address);
    publish({ type: 'pulse', token: body.token });
  }),
  route(chats.availability, 'chat.answer', async ({ user }) => ({
    isAvailable: await isAvailable(user.id),
  })),
  route(chats.setAvailability, 'chat.answer', async ({ user, body }) => {
    await setAvailable(user.id, body.isAvailable);
    return body;
  }),
  route(chats.get, 'chat.answer', ({ params }) => showChat(params.id)),
  route(chats.reply, 'chat.answer', ({ params, body, user }) => addMessage(params.id, body, user)),
  route(chats.read, 'chat.answer', ({ params, body }) => markReadByStaff(params.id, body.upTo)),
  route(chats.typing, 'chat.answer', async ({ params }) =>
    publish({ type: 'typing', chatId: (await getChatRow(params.id)).id, sender: 'admin' }),
  ),
  route(chats.close, 'chat.answer', ({ params }) => closeChat(params.id)),
  route(chats.reopen, 'chat.answer', ({ params }) => reopenChat(params.id)),

  route(savedReplies.list, 'chat.answer', ({ query }) => listSavedReplies(query)),
  route(savedReplies.create, 'chat.answer', ({ body }) => createSavedReply(body)),
  route(savedReplies.update, 'chat.answer', ({ params, body }) =>
    updateSavedReply(params.id, body),
  ),
  route(savedReplies.remove, 'chat.answer', ({ params }) => deleteSavedReply(params.id)),
];
