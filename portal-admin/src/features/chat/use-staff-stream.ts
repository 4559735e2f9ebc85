import { TYPING_MS } from '@mihenk/shared/chat';
import { chats, type StaffEvent } from '@mihenk/shared/contracts/chats';
import type { AnswerOf, Contract } from '@mihenk/shared/contracts/contract';
import { shareStream } from '@mihenk/shared/live/share-stream';
import { useEffect, useRef } from 'react';
import { request, urlOf } from '../../api/client';
import { queryClient } from '../../api/queries';
import { useUser } from '../../api/session';
import { liveState, setLiveState } from './live-state';
import { refreshChat } from './refresh';

export interface News {
  chatId: string;
  name: string;
  /** Nothing for a chat that has only just begun. */
  text?: string;
}

const typingTimers = new Map<string, number>();

function setTyping(chatId: string, isTyping: boolean): void {
  clearTimeout(typingTimers.get(chatId));
  const stop = (): void => setTyping(chatId, false);
  if (isTyping) typingTimers.set(chatId, window.setTimeout(stop, TYPING_MS.shown));
  else typingTimers.delete(chatId);
  setLiveState({ typing: Object.fromEntries([...typingTimers.keys()].map((id) => [id, true])) });
}

function know<C extends Contract>(contract: C, answer: AnswerOf<C>): void {
  const queryKey = [urlOf(contract), undefined];
  // An answer that is on its way may be older.
  void queryClient.cancelQueries({ queryKey }).then(() => {
    queryClient.setQueryData<unknown>(queryKey, answer);
  });
}

function apply(event: StaffEvent, isHolder: boolean): News | void {
  switch (event.type) {
    case 'ready':
      setLiveState({ isLost: false });
      return refreshChat(liveState().shownId);
    case 'counts':
      return know(chats.counts, event.counts);
    case 'availability':
      return know(chats.availability, { isAvailable: event.isAvailable });
    case 'changed':
      return refreshChat(event.chatId);
    case 'typing':
      return setTyping(event.chatId, true);
    case 'ping':
      // A pulse that is lost is made up for by the next.
      if (isHolder) request(chats.pulse, { body: { token: event.token } }).catch(() => undefined);
      return;
    case 'started':
      refreshChat(event.chatId);
      return { chatId: event.chatId, name: event.customerName };
    case 'message':
      refreshChat(event.chatId);
      if (event.message.sender === 'admin') return;
      setTyping(event.chatId, false);
      return { chatId: event.chatId, name: event.customerName, text: event.message.text };
  }
}

/** Keeps every chat on screen up to date, for as long as the admin is open. */
export function useStaffStream(onNews: (news: News, isHolder: boolean) => void): void {
  const { id } = useUser();
  const tell = useRef(onNews);
  tell.current = onNews;

  useEffect(() => {
    const { stop } = shareStream<StaffEvent>({
      name: `mihenk.chats.${id}`,
      url: urlOf(chats.events),
      page: document,
      onEvent: (event, isHolder) => {
        const news = apply(event, isHolder);
        if (news) tell.current(news, isHolder);
      },
      onLost: () => setLiveState({ isLost: true }),
    });
    return (): void => {
      stop();
      setLiveState({ isLost: false });
    };
  }, [id]);
}
