/** Only our own content types, and so never Strapi's users. */
const OUR_TYPE = String.raw`api::content\.[a-z-]+`;

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join('|')})$`);
}

/** Screens of the panel's own router. Each is answered with the panel's one HTML page. */
const SCREENS = anyOf(
  String.raw`/admin(?:/|/(?:content-manager|plugins/upload|me|settings)(?:/.*)?)?`,
);

/**
 * What the panel's content manager and media library call, as `METHOD path`. Everything else is
 * closed: sign-in, users, roles, tokens, transfer, webhooks, the schema editor, and the upload
 * from a URL, which would have the server fetch whatever address it is given.
 */
const CALLS = anyOf(
  String.raw`GET /admin/[\w.-]+\.(?:js|css|png|svg|webp|jpg|gif|woff2?|ico)`,
  'GET /admin/(?:init|project-type|information|telemetry-properties|guided-tour-meta)',
  'GET /admin/users/me(?:/permissions)?',
  'PUT /admin/users/me',
  'POST /admin/permissions/check',
  '(?:GET|PUT) /admin/homepage/layout',
  'GET /content-manager/(?:init|content-types|content-types-settings|components)',
  'GET /content-manager/homepage/[a-z-]+',
  String.raw`GET /content-manager/(?:content-types|components)/[\w:.-]+/configuration`,
  `GET /content-manager/preview/url/${OUR_TYPE}`,
  String.raw`(?:GET|POST|PUT|DELETE) /content-manager/(?:collection|single)-types/${OUR_TYPE}(?:/[\w-]*)*`,
  'GET /i18n/(?:locales|settings)',
  `GET /i18n/content-manager/get-fill-from-locale/${OUR_TYPE}`,
  'POST /i18n/content-manager/actions/get-non-localized-fields',
  'GET /upload/(?:configuration|folder-structure)',
  'POST /upload/?',
  String.raw`(?:GET|POST|PUT|DELETE) /upload/(?:files|folders)(?:/\d+(?:/replace)?)?`,
  'POST /upload/actions/bulk-(?:delete|move|update)',
);

/** The panel asks about these features whether or not they exist, and logs each refusal. */
const ABSENT_FEATURES = anyOf(
  'GET /admin/(?:license-limit-information|ai-feature-config)',
  String.raw`GET /i18n/ai-localization-jobs/[\w:%./-]+`,
  'GET /upload/settings',
);

export function asksForAbsentFeature(method: string, path: string): boolean {
  return ABSENT_FEATURES.test(`${method} ${path}`);
}

export function isPanelScreen(method: string, path: string): boolean {
  return method === 'GET' && SCREENS.test(path);
}

/** The path is taken as it was sent, so another letter case or encoding matches nothing. */
export function isPanelCall(method: string, path: string): boolean {
  return CALLS.test(`${method} ${path.replaceAll('%3A', ':')}`);
}
