import { MINUTE } from '../../db/time';
import { AddressLimit, Limit } from '../../http/rate-limit';

export const MAX_MESSAGES = 1000;

/** How long a reply may go unseen, or a visitor unanswered, before it is mailed. */
export const MAIL_DELAY_MS = 2 * MINUTE;

export const MAX_STREAMS = { inAll: 5000, perAddress: 50, perChat: 5, perAccount: 10 } as const;

export const startsFromAddress = new AddressLimit(20, 10 * MINUTE, 'chat starts from address');
export const resumesFromAddress = new AddressLimit(60, 15 * MINUTE, 'chat resumes from address');
export const messagesInChat = new Limit(60, MINUTE, 'messages in chat');
export const messagesFromAddress = new AddressLimit(240, MINUTE, 'chat messages from address');

/** Everything else: opening a stream, reading, and saying that one has read, types or is there. */
export const callsFromAddress = new AddressLimit(1200, MINUTE, 'chat calls from address');
export const callsInChat = new Limit(120, MINUTE, 'calls in chat');
