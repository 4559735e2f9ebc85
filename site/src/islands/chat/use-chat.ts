import { CHAT_PATHS, CHAT_STORAGE_KEY, TYPING_MS } from '@mihenk/shared/chat';
import type { OwnConversation, VisitorEvent } from '@mihenk/shared/contracts/chat-visitor';
import type { Language } from '@mihenk/shared/language';
import { shareStream, type SharedStream } from '@mihenk/shared/live/share-stream';
import { SERVER } from '@mihenk/shared/urls';
import { useCallback, useEffect, useReducer, useRef, type Dispatch } from 'react';
import { sendRequest } from '../send-request';
import { nextState, NO_CHAT, type ChatAction, type ChatState } from './chat-state';
import { followSince, unfollow } from './memory';

const POLL_MS = { first: 1500, later: 10_000 };

export interface LiveChat extends ChatState {
  dispatch: Dispatch<ChatAction>;
  /** For a conversation whose cookie has just been set. */
  join: (conversation: OwnConversation) => void;
}

/** It is connected while the widget shows, and while there is, or may be, a conversation. */
export function useChat(language: Language, isShown: boolean, isExpected: boolean): LiveChat {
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

  // While a stream is refused, or held back by a proxy, the conversation is asked for instead.
  const mustAsk = isConnected && state.online === undefined && chat !== null;
  useEffect(() => {
    if (!mustAsk) return undefined;
    async function ask(): Promise<void> {
      timer = setTimeout(ask, POLL_MS.later);
      const answer = await sendRequest<OwnConversation>(CHAT_PATHS.chat, undefined, language);
      if ('body' in answer) dispatch({ type: 'joined', conversation: answer.body });
      else if (answer.error?.code === 'no_chat') dispatch({ type: 'none-found' });
    }
    let timer = setTimeout(ask, POLL_MS.first);
    return (): void => clearTimeout(timer);
  }, [mustAsk, language]);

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
