import type { Proposal } from '@mihenk/shared/contracts/conversion';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { dayIn, startOfDay } from '@mihenk/shared/dates';
import type { Language } from '@mihenk/shared/language';
import { headlineOf } from '@mihenk/shared/request-text';
import { REQUEST_KINDS, URGENCIES } from '@mihenk/shared/requests';
import { config } from '../../../runtime/current-config';
import { readChat } from '../../chat';
import { LABELS } from '../request-facts';

/** What a request and a chat have in common, as far as a job needs it. */
export interface Source extends Pick<Proposal, 'contact' | 'plannedDate' | 'notes'> {
  id: string;
  company: string | null;
  title: string;
  /** The sender typed the title, so it is theirs to have erased. */
  isTitleTyped: boolean;
  description: string;
  visit?: { organizationId: string | null; projectId: string | null; siteId: string | null };
}

/** The days that the quote form promises for each urgency. */
const DAYS_AHEAD = { urgent: 2, normal: 7, flexible: 14 };

const VISIT = { tr: 'Saha ziyareti', en: 'Site visit' };
const CHAT = { tr: 'Canlı destek talebi', en: 'Live chat enquiry' };

function dayFor(request: InboxRequest): string | null {
  const { timeZone } = config();
  const today = dayIn(timeZone);
  if (request.kind === 'visit' && request.wishedDate && request.wishedDate >= today)
    return request.wishedDate;
  if (request.kind === 'contact' && request.urgency === 'normal') return null;
  return dayIn(timeZone, startOfDay(timeZone, today, DAYS_AHEAD[request.urgency]));
}

/** The customer reads the title, so it is in their language. The notes are in the staff's. */
export function requestSource(request: InboxRequest, language: Language): Source {
  const { sender, company, topic, message } = headlineOf(request, request.language);
  const isQuote = request.kind === 'quote';
  const isVisit = request.kind === 'visit';
  return {
    id: request.id,
    contact: { fullName: sender, email: request.email, phone: request.phone },
    company,
    title: isVisit ? [VISIT[request.language], request.siteName].filter(Boolean).join(': ') : topic,
    isTitleTyped: request.kind === 'contact',
    description: [message, isQuote && request.additionalNotes].filter(Boolean).join('\n\n'),
    plannedDate: dayFor(request),
    notes: [
      `${REQUEST_KINDS[request.kind][language]}: ${request.reference}`,
      `${LABELS.urgency[language]}: ${URGENCIES[request.urgency][language]}`,
      isQuote && `${LABELS.services[language]}: ${headlineOf(request, language).topic}`,
    ]
      .filter(Boolean)
      .join('\n'),
    visit: isVisit ? request : undefined,
  };
}

export async function chatSource(id: string): Promise<Source> {
  const chat = await readChat(id);
  return {
    id,
    contact: { fullName: chat.customerName, email: chat.customerEmail, phone: chat.customerPhone },
    company: null,
    title: CHAT[chat.language],
    isTitleTyped: false,
    description: chat.messages
      .filter(({ sender }) => sender === 'user')
      .map(({ text }) => text)
      .join('\n'),
    plannedDate: null,
    notes: '',
  };
}
