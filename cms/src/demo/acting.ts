import { withinRequest, type Actor } from '../runtime/request-context';

/** Has the audit log name this person for the work. With none, it is a visitor's. */
export function actingAs<T>(actor: Actor | undefined, work: () => T): T {
  return withinRequest({ requestId: 'demo', language: 'tr', actor }, work);
}
