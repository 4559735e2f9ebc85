import { can, type Permission } from '@mihenk/shared/permissions';
import { APP, loginPath } from '@mihenk/shared/urls';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { mustEnrol, rightsOf, UserContext, useSession, useUser } from '../api/session';
import { LoadFailed } from '../ui/loaded';
import { Spinner } from '../ui/spinner';
import { Forbidden, SessionLost } from './dead-ends';

/** The guard's states of loading and anonymous. `Permitted` decides between the other two. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const { pathname, search, hash } = useLocation();
  const user = session.data?.user;
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (user && !wasSignedIn) setWasSignedIn(true);

  if (!session.data) {
    return session.isError ? <LoadFailed query={session} /> : <Spinner fullPage />;
  }
  if (!user) {
    const login = loginPath(pathname + search + hash);
    return wasSignedIn ? <SessionLost login={login} /> : <Navigate to={login} replace />;
  }
  if (mustEnrol(user) && pathname !== APP.profile) return <Navigate to={APP.profile} replace />;
  return (
    <UserContext.Provider key={rightsOf(user)} value={user}>
      {children}
    </UserContext.Provider>
  );
}

interface PermittedProps {
  to: Permission;
  leadsOnly?: boolean;
  children: ReactNode;
}

export function Permitted({ to, leadsOnly, children }: PermittedProps): ReactNode {
  const user = useUser();
  return can(user.role, to) && (!leadsOnly || user.isLead) ? children : <Forbidden />;
}
