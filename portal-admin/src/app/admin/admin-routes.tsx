import { APP } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import { NotFound } from '../dead-ends';
import { Permitted } from '../guard';
import { SCREEN_GROUPS } from './screens';

const routes: RouteObject[] = SCREEN_GROUPS.flatMap(({ screens }) => screens).flatMap(
  ({ path, permission, Screen }) =>
    Screen
      ? {
          path: path.slice(APP.admin.length + 1),
          element: (
            <Permitted to={permission}>
              <Screen />
            </Permitted>
          ),
        }
      : [],
);

export default function AdminRoutes(): ReactNode {
  return useRoutes([...routes, { path: '*', element: <NotFound /> }]);
}
