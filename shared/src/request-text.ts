import type { InboxRequest } from './contracts/requests';
import type { Language } from './language';
import { REQUEST_KINDS } from './requests';

export interface Headline {
  sender: string;
  company: string | null;
  /** What it is about, in one line. */
  topic: string;
  message: string;
}

/** What every kind of request has, under one set of names. */
export function headlineOf(request: InboxRequest, language: Language): Headline {
  switch (request.kind) {
    case 'quote':
      return {
        sender: request.contactPerson,
        company: request.companyName,
        topic: request.serviceNames.map((name) => name[language]).join(', '),
        message: request.projectDescription,
      };
    case 'contact':
      return {
        sender: request.name,
        company: null,
        topic: request.subject,
        message: request.message,
      };
    case 'visit':
      return {
        sender: request.name,
        company: request.companyName,
        topic: request.siteName ?? request.projectName ?? REQUEST_KINDS.visit[language],
        message: request.message,
      };
  }
}
