import { AsyncLocalStorage } from 'node:async_hooks';
import { DEFAULT_LANGUAGE, type Language } from '@mihenk/shared/language';
import type { Role } from '@mihenk/shared/permissions';

export interface Actor {
  id: string;
  role: Role;
  organizationId: string | null;
  /** A member of staff who is treated as a customer, to see a company's portal as it does. */
  isViewing?: boolean;
}

interface RequestContext {
  requestId: string;
  language: Language;
  actor?: Actor;
}

const storage = new AsyncLocalStorage<RequestContext>();

export function withinRequest<T>(context: RequestContext, work: () => T): T {
  return storage.run(context, work);
}

export function currentRequest(): Readonly<RequestContext> | undefined {
  return storage.getStore();
}

export function currentLanguage(): Language {
  return storage.getStore()?.language ?? DEFAULT_LANGUAGE;
}

export function setLanguage(language: Language): void {
  const context = storage.getStore();
  if (context) context.language = language;
}

/** Who is signed in, whether the request came to our API or to the Strapi panel. */
export function currentActor(): Actor | undefined {
  return storage.getStore()?.actor;
}

export function setActor(actor: Actor): void {
  const context = storage.getStore();
  if (context) context.actor = actor;
}
