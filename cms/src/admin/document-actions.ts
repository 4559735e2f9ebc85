import type { StrapiApp } from '@strapi/strapi/admin';

interface Action {
  type?: string;
  position?: unknown;
}

interface ContentManagerApis {
  addDocumentAction(change: (actions: Action[]) => Action[]): void;
}

/**
 * Publishing and deleting always act on both languages, so the actions that promise to act on
 * one must go. They come from the i18n plugin, and are those with neither type nor position.
 */
export function keepWholeRecordActions(app: Pick<StrapiApp, 'getPlugin'>): void {
  const apis = app.getPlugin('content-manager')?.apis as unknown as ContentManagerApis;
  apis.addDocumentAction((actions) => actions.filter(({ type, position }) => type ?? position));
}
