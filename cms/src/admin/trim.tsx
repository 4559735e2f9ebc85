import type { StrapiApp } from '@strapi/strapi/admin';
import { Navigate } from 'react-router-dom';

// Takes out of the panel what would lead nowhere here, or would not do what it says.

interface Part {
  type?: string;
  position?: unknown;
}

interface ContentManagerApis {
  addDocumentHeaderAction(actions: ((view: never) => null)[]): void;
  addDocumentAction(change: (actions: Part[]) => Part[]): void;
  addEditViewSidePanel(change: (panels: Part[]) => Part[]): void;
}

export function contentManagerOf(app: Pick<StrapiApp, 'getPlugin'>): ContentManagerApis {
  return app.getPlugin('content-manager')?.apis as unknown as ContentManagerApis;
}

export function trimContentManager(app: Pick<StrapiApp, 'getPlugin'>): void {
  const apis = contentManagerOf(app);
  // Publishing and deleting always act on both languages. The actions that promise to act on one
  // come from the i18n plugin, and are those with neither type nor position.
  apis.addDocumentAction((actions) => actions.filter(({ type, position }) => type ?? position));
  apis.addEditViewSidePanel((panels) => panels.filter(({ type }) => type === 'actions'));
}

export function trimScreens(app: StrapiApp): void {
  app.widgets.register((widgets) => widgets.filter(({ id }) => id !== 'key-statistics'));
  // Of Strapi's settings, only one's own profile is open to anyone.
  app.router.addRoute((routes) =>
    routes.map((route) =>
      route.path === 'settings/*'
        ? { path: route.path, element: <Navigate to="/me" replace /> }
        : route,
    ),
  );
}
