import { APP } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import { useUser } from '../../api/session';
import { AdminLinks } from '../../ui/admin-links';
import { NotFound } from '../dead-ends';
import { Permitted } from '../guard';
import { groupsFor, SCREEN_GROUPS, useScreenLabel } from './screens';

const routes: RouteObject[] = SCREEN_GROUPS.flatMap(({ screens }) => screens).flatMap(
  ({ path, permission, Screen, Detail }) =>
    Object.entries({ [path]: Screen, [`${path}/:id`]: Detail }).flatMap(([address, Shown]) =>
      Shown
        ? {
            path: address.slice(APP.admin.length + 1),
            element: (
              <Permitted to={permission}>
                <Shown />
              </Permitted>
            ),
          }
        : [],
    ),
);

export default function AdminRoutes(): ReactNode {
  const labelOf = useScreenLabel();
  const screen = useRoutes([...routes, { path: '*', element: <NotFound /> }]);
  const groups = groupsFor(useUser().role).flatMap(({ label: title, screens }) => {
    const links = screens.map(({ path, icon, label, Screen }) => ({
      to: path,
      icon,
      label: labelOf(label),
      reloadDocument: !Screen,
    }));
    return title ? { title: labelOf(title), links } : [];
  });
  return <AdminLinks.Provider value={groups}>{screen}</AdminLinks.Provider>;
}
