import type { CurrentUser } from '@mihenk/shared/contracts/account-fields';
import { auth } from '@mihenk/shared/contracts/auth';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import { can, isStaff, type Permission } from '@mihenk/shared/permissions';
import { APP } from '@mihenk/shared/urls';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import { hasCode } from './api-error';
import { request } from './client';
import { queryClient, SESSION_KEY } from './queries';
import { unsavedWork } from './unsaved-work';

type Session = AnswerOf<typeof auth.session>;

/** What was read under one value of this must not be shown under another. */
export function rightsOf(user: CurrentUser | null): string {
  return [user?.id, user?.role, user?.organizationId].join(' ');
}

async function readSession(): Promise<Session> {
  const session = await request(auth.session);
  const known = queryClient.getQueryData<Session>(SESSION_KEY);
  // A form with unsaved text outlives its session, so that it can be sent after signing in again.
  if (!session.user && known && unsavedWork.size > 0) return known;
  if (known?.user && rightsOf(known.user) !== rightsOf(session.user)) {
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY[0] });
  }
  return session;
}

export function useSession(): UseQueryResult<Session> {
  return useQuery({ queryKey: SESSION_KEY, queryFn: readSession, refetchOnMount: false });
}

/** The firm's. Only a signed-in user is told it, so until then it is the browser's. */
export function useTimeZone(): string {
  return useSession().data?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export const UserContext = createContext<CurrentUser | undefined>(undefined);

export function useUser(): CurrentUser {
  const user = useContext(UserContext);
  if (!user) throw new Error('useUser is for screens behind the guard');
  return user;
}

export function useCan(permission: Permission): boolean {
  return can(useUser().role, permission);
}

export function homeOf(user: CurrentUser): string {
  return isStaff(user.role) ? APP.admin : APP.portal;
}

export function mustEnrol(user: CurrentUser): boolean {
  return user.twoFactorCompulsory && !user.twoFactorEnabled;
}

/** Ends with a page load, which leaves none of the account's records in memory. */
export async function signOut(): Promise<void> {
  await request(auth.logout).catch((error: unknown) => {
    if (!hasCode(error, 'not_signed_in')) throw error;
  });
  unsavedWork.clear();
  window.location.replace(APP.login);
}
