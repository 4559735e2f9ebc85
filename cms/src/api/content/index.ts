import type { Core } from '@strapi/strapi';
import type { Route } from '../../http/route';

export const contentRoutes: Route[] = [];
export const CONTENT_UIDS: readonly string[] = [];
export const PANEL_CONTENT: { editors: readonly string[]; adminsOnly: readonly string[] } = {
  editors: [],
  adminsOnly: [],
};

export function registerContent(strapi: Core.Strapi): void {
  strapi.customFields.register({ name: 'rich-text', type: 'richtext' });
}

export async function bootstrapContent(_strapi: Core.Strapi): Promise<void> {}

export async function readFeatures(): Promise<{
  twoFactorAuth: boolean;
  emailNotifications: boolean;
}> {
  return { twoFactorAuth: false, emailNotifications: true };
}

export async function readSettings(): Promise<{ siteName: string; siteNameEn: string }> {
  return { siteName: 'Mihenk', siteNameEn: 'Mihenk' };
}
