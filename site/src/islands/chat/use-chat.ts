import { CHAT_PATHS, CHAT_STORAGE_KEY, TYPING_MS } from '@mihenk/shared/chat';
import type { OwnConversation, VisitorEvent } from '@mihenk/shared/contracts/chat-visitor';
import { shareStream, type SharedStream } from '@mihenk/shared/live/share-stream';
import { SERVER } from '@mihenk/shared/urls';
import { useCallback, useEffect, useReducer, useRef, type Dispatch } from 'react';
import { nextState, NO_CHAT, type ChatAction, type ChatState } from './chat-state';
import { followSince, unfollow } from './memory';

export interface LiveChat extends ChatState {
  dispatch: Dispatch<ChatAction>;
  /** For a conversation whose cookie has just been set. */
  join: (conversation: OwnConversation) => void;
}

/** It is connected while the widget shows, and while there is, or may be, a conversation. */
export function useChat(isShown: boolean, isExpected: boolean): LiveChat {
  const [state, dispatch] = useReducer(nextState, NO_CHAT);
  const stream = useRef<SharedStream>();
  const { chat, messages, hasHistory, typing } = state;

  const isConnected = isShown || (chat === undefined ? isExpected : chat !== null);
  useEffect(() => {
    if (!isConnected) return undefined;
    stream.current = shareStream<VisitorEvent>({
      name: CHAT_STORAGE_KEY,
      url: SERVER.api + CHAT_PATHS.events,
      page: document,
      onEvent: (event) => dispatch(event),
      onLost: () => dispatch({ type: 'lost' }),
    });
    return (): void => {
      stream.current?.stop();
      stream.current = undefined;
      dispatch({ type: 'lost' });
    };
  }, [isConnected]);

  useEffect(() => {
    if (typing === 0) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'typing-stopped' }), TYPING_MS.shown);
    return (): void => clearTimeout(timer);
  }, [typing]);

  const hasNone = chat === null;
  const lastAt = messages.at(-1)?.timestamp;
  useEffect(() => {
    if (hasNone) unfollow();
    else if (hasHistory) followSince(lastAt && !isShown ? Date.parse(lastAt) : Date.now());
  }, [hasNone, hasHistory, lastAt, isShown]);

  const join = useCallback((conversation: OwnConversation): void => {
    dispatch({ type: 'joined', conversation });
    stream.current?.restart();
  }, []);

  return { ...state, dispatch, join };
}
