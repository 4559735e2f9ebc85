import { visitorChat, type OwnConversation } from '@mihenk/shared/contracts/chat-visitor';
import type { Context } from 'koa';
import { transaction } from '../../db/database';
import { route } from '../../http/route';
import { getChatRow, ownConversationOf } from './chats';
import { publish } from './hub';
import * as limits from './limits';
import { addMessage } from './operations/add-message';
import { createChat } from './operations/create-chat';
import { markReadByVisitor } from './operations/mark-read';
import { admitBrowser, chatIdOfLink, forgetBrowser, ownChatId } from './secrets';
import { openVisitorStream } from './streams/visitor-streams';

async function admit(http: Context, chatId: string): Promise<OwnConversation> {
  const chat = await getChatRow(chatId);
  await admitBrowser(http, chatId);
  return ownConversationOf(chat);
}

async function limitedChatId(call: { http: Context; address: string }): Promise<string> {
  await limits.callsFromAddress.spend(call.address);
  const chatId = await ownChatId(call.http);
  await limits.callsInChat.spend(chatId);
  return chatId;
}

/** They need no account. What each reaches is decided by the secret in the cookie. */
export const visitorRoutes = [
  route(visitorChat.start, 'public', async ({ body, language, address, http }) => {
    await limits.startsFromAddress.spend(address);
    return transaction(async () => admit(http, await createChat(body, language)));
  }),
  route(visitorChat.resume, 'public', async ({ body, address, http }) => {
    await limits.resumesFromAddress.spend(address);
    return admit(http, await chatIdOfLink(http, body.secret, body.replace));
  }),
  route(visitorChat.get, 'public', async (call) =>
    ownConversationOf(await getChatRow(await limitedChatId(call))),
  ),
  route(visitorChat.events, 'public', async ({ query, address, http }) => {
    await limits.callsFromAddress.spend(address);
    return openVisitorStream(http, address, query.after);
  }),
  route(visitorChat.send, 'public', async ({ body, address, http }) => {
    await limits.messagesFromAddress.spend(address);
    const chatId = await ownChatId(http);
    await limits.messagesInChat.spend(chatId);
    return addMessage(chatId, body);
  }),
  route(visitorChat.read, 'public', async (call) =>
    markReadByVisitor(await limitedChatId(call), call.body.upTo),
  ),
  route(visitorChat.typing, 'public', async (call) =>
    publish({ type: 'typing', chatId: await limitedChatId(call), sender: 'user' }),
  ),
  route(visitorChat.leave, 'public', async ({ address, http }) => {
    await limits.callsFromAddress.spend(address);
    await forgetBrowser(http);
  }),
];
