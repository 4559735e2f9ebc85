import { can } from '@mihenk/shared/permissions';
import { APP, PORTAL } from '@mihenk/shared/urls';
import { lazy, Suspense, type ReactNode } from 'react';
import {
  createBrowserRouter,
  Navigate,
  Outlet,
  ScrollRestoration,
  useLocation,
} from 'react-router-dom';
import { useUser } from '../api/session';
import { viewedCompany } from '../api/viewed-company';
import { DialogHost } from '../ui/dialog/dialog-host';
import { UnsavedChangesGuard } from '../ui/form/unsaved-changes';
import { Spinner } from '../ui/spinner';
import { NotFound, ScreenCrashed } from './dead-ends';
import { Permitted, SignedIn } from './guard';
import { PortalShell } from './portal-shell';

const Setup = lazy(() => import('../features/auth/setup-screen'));
const Login = lazy(() => import('../features/auth/login-screen'));
const Register = lazy(() => import('../features/auth/register-screen'));
const ResetPassword = lazy(() => import('../features/auth/reset-password-screen'));
const Invite = lazy(() => import('../features/auth/invite-screen'));
const ConfirmEmail = lazy(() => import('../features/auth/confirm-email-screen'));
const Profile = lazy(() => import('../features/profile/profile-screen'));
const Portal = lazy(() => import('../features/portal/portal-screen'));
const Equipment = lazy(() => import('../features/portal/equipment/equipment-screen'));
const Item = lazy(() => import('../features/portal/equipment/item-screen'));
const Findings = lazy(() => import('../features/portal/findings/findings-screen'));
const Colleagues = lazy(() => import('../features/colleagues/colleagues-screen'));
const PortalView = lazy(() => import('./portal-view/portal-view'));
const AdminShell = lazy(() => import('./admin/admin-shell'));
const AdminRoutes = lazy(() => import('./admin/admin-routes'));

function Root(): ReactNode {
  return (
    <>
      <Suspense fallback={<Spinner fullPage />}>
        <Outlet />
      </Suspense>
      <DialogHost />
      <UnsavedChangesGuard />
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </>
  );
}

/** The role picks the shell, whatever the path, so a customer never loads the admin's. */
function Shell(): ReactNode {
  const { role } = useUser();
  const viewed = viewedCompany(useLocation());
  if (viewed) {
    if (!can(role, 'documents.manage')) return <Navigate to={APP.portal} replace />;
    return <PortalView key={viewed} organizationId={viewed} />;
  }
  return role === 'customer' ? <PortalShell /> : <AdminShell />;
}

/** Staff who follow a customer's link, such as a label's, get their own screen of the same thing. */
function InPortal(): ReactNode {
  const { role } = useUser();
  const { pathname, search } = useLocation();
  if (role === 'customer' || viewedCompany({ pathname, search })) return <Outlet />;
  return <Navigate to={APP.admin + pathname.slice(APP.portal.length) + search} replace />;
}

const signedInRoutes = [
  { path: APP.profile, element: <Profile /> },
  { path: APP.portal, element: <Portal /> },
  {
    element: <InPortal />,
    children: [
      { path: PORTAL.equipment, element: <Equipment /> },
      { path: `${PORTAL.equipment}/:id`, element: <Item /> },
      { path: PORTAL.findings, element: <Findings /> },
    ],
  },
  {
    path: PORTAL.colleagues,
    element: (
      <Permitted to="colleagues.manage" leadsOnly>
        <Colleagues />
      </Permitted>
    ),
  },
  {
    path: `${APP.admin}/*`,
    element: (
      <Permitted to="admin.enter">
        <AdminRoutes />
      </Permitted>
    ),
  },
];

export const router = createBrowserRouter(
  [
    {
      element: <Root />,
      errorElement: <ScreenCrashed />,
      children: [
        { path: APP.setup, element: <Setup /> },
        { path: APP.login, element: <Login /> },
        { path: APP.register, element: <Register /> },
        { path: APP.resetPassword, element: <ResetPassword /> },
        { path: APP.invite, element: <Invite /> },
        { path: APP.confirmEmail, element: <ConfirmEmail /> },
        {
          element: (
            <SignedIn>
              <Shell />
            </SignedIn>
          ),
          children: [{ errorElement: <ScreenCrashed />, children: signedInRoutes }],
        },
        { path: '*', element: <NotFound /> },
      ],
    },
  ],
  {
    future: {
      v7_fetcherPersist: true,
      v7_normalizeFormMethod: true,
      v7_partialHydration: true,
      v7_relativeSplatPath: true,
      v7_skipActionErrorRevalidation: true,
    },
  },
);
