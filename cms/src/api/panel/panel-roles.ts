import { LANGUAGES } from '@mihenk/shared/language';
import { can, type Role } from '@mihenk/shared/permissions';
import { PANEL_CONTENT } from '../content';

const EXPLORER = 'plugin::content-manager.explorer';

const MEDIA_AND_LOCALES = [
  'plugin::upload.read',
  'plugin::upload.assets.create',
  'plugin::upload.assets.update',
  'plugin::upload.assets.download',
  'plugin::upload.assets.copy-link',
  'plugin::i18n.locale.read',
];

interface PanelPermission {
  action: string;
  subject: string | null;
  properties: { fields?: string[]; locales?: string[] };
  conditions: string[];
}

export function panelRoleCode(role: Role): string {
  return can(role, 'settings.manage') ? 'mihenk-admin' : 'mihenk-editor';
}

function contentPermissions(uid: string): PanelPermission[] {
  const type = strapi.contentType(uid as never);
  const fields: string[] = strapi
    .service('admin::content-type')
    .getNestedFields(type, { components: strapi.components });
  const locales = [...LANGUAGES];
  const withFields = ['create', 'read', 'update'].map((verb) => ({
    verb,
    properties: { fields, locales },
  }));
  // A settings record must always exist.
  const whole = [
    ...(type.kind === 'collectionType' ? ['delete'] : []),
    ...(type.options?.draftAndPublish ? ['publish'] : []),
  ];
  return [...withFields, ...whole.map((verb) => ({ verb, properties: { locales } }))].map(
    ({ verb, properties }) => ({
      action: `${EXPLORER}.${verb}`,
      subject: uid,
      properties,
      conditions: [],
    }),
  );
}

/**
 * Nobody is a Super Admin, whose API tokens, transfers and webhooks would outlive our sessions.
 * The rights are set at every start, so that a new field or list is editable at once.
 */
export async function provisionPanelRoles(): Promise<void> {
  const roles = strapi.service('admin::role');
  const { editors, adminsOnly } = PANEL_CONTENT;
  for (const [role, uids] of [
    ['editor', editors],
    ['admin', [...editors, ...adminsOnly]],
  ] as const) {
    const code = panelRoleCode(role);
    const { id } =
      (await roles.findOne({ code })) ?? (await roles.create({ code, name: `Mihenk ${role}` }));
    const general = MEDIA_AND_LOCALES.map((action) => ({
      action,
      subject: null,
      properties: {},
      conditions: [],
    }));
    await roles.assignPermissions(id, [...general, ...uids.flatMap(contentPermissions)]);
  }
}

/** Strapi makes two of its own accord, one with full access. No route here takes them, but still. */
export async function removeApiTokens(): Promise<void> {
  await strapi.db.query('admin::api-token').deleteMany({});
}
