import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { OwnChat, OwnConversation, VisitorEvent } from '@mihenk/shared/contracts/chat-visitor';

export interface ChatState {
  /** Unknown while there is no connection. */
  online?: boolean;
  /** Unknown until the server has said whether there is one. */
  chat?: OwnChat | null;
  messages: ChatMessage[];
  /** Whether the earlier messages are all here. */
  hasHistory: boolean;
  /** Counts the signs of typing since the last reply. */
  typing: number;
}

export type ChatAction =
  | VisitorEvent
  | { type: 'joined'; conversation: OwnConversation }
  | { type: 'none-found' }
  | { type: 'lost' }
  | { type: 'typing-stopped' };

export const NO_CHAT: ChatState = { messages: [], hasHistory: false, typing: 0 };

function withChat(state: ChatState, chat: OwnChat | null): ChatState {
  const known = state.chat;
  if (!chat || chat.id !== known?.id) return { ...NO_CHAT, online: state.online, chat };
  const readByVisitor = Math.max(chat.readByVisitor, known.readByVisitor);
  const readByStaff = Math.max(chat.readByStaff, known.readByStaff);
  return { ...state, chat: { ...chat, readByVisitor, readByStaff } };
}

/** A message may come from the stream, from the answer to its sending, and again after a new tab. */
function withMessage(state: ChatState, message: ChatMessage): ChatState {
  const isOfThisChat = state.chat && message.id.startsWith(state.chat.id);
  if (!isOfThisChat || state.messages.some(({ id }) => id === message.id)) return state;
  return {
    ...state,
    messages: [...state.messages, message].sort((a, b) => a.number - b.number),
    typing: message.sender === 'admin' ? 0 : state.typing,
  };
}

export function nextState(state: ChatState, action: ChatAction): ChatState {
  switch (action.type) {
    case 'presence':
      return { ...state, online: action.online };
    case 'lost':
      return { ...state, online: undefined };
    case 'chat':
      return withChat(state, action.chat);
    case 'none-found':
      // One may have been started since the question was asked.
      return state.chat ? state : withChat(state, null);
    case 'joined': {
      const { messages, ...chat } = action.conversation;
      return { ...messages.reduce(withMessage, withChat(state, chat)), hasHistory: true };
    }
    case 'message':
      return withMessage(state, action.message);
    case 'ready':
      return { ...state, hasHistory: true };
    case 'typing':
      return { ...state, typing: state.typing + 1 };
    case 'typing-stopped':
      return { ...state, typing: 0 };
    case 'ping':
      return state;
  }
}

export function unreadOf({ chat, messages }: ChatState): ChatMessage[] {
  return messages.filter(
    ({ sender, number }) => sender === 'admin' && number > (chat?.readByVisitor ?? 0),
  );
}
