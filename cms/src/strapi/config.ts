import { MAX_MEDIA_MB } from '@mihenk/shared/media-limits';
import { PANEL_PATH, SERVER } from '@mihenk/shared/urls';
import { smtpAddress } from '../api/mail/smtp-address';
import { config, dataPath, isHttps } from '../runtime/current-config';
import { keyFor } from '../runtime/secret';
import { databaseConfig } from './database-config';
import { graphqlConfig } from './graphql-config';
import { strapiLogConfig } from './log-config';

const MAX_MEDIA_BYTES = MAX_MEDIA_MB * 1024 * 1024;

function server(): object {
  return {
    host: config().host,
    port: config().port,
    url: SERVER.cms,
    app: { keys: [keyFor('strapi-app')] },
    dirs: { public: dataPath('public') },
    transfer: { remote: { enabled: false } },
    logger: { config: strapiLogConfig(), updates: { enabled: false }, startup: { enabled: false } },
  };
}

function admin(): object {
  return {
    auth: { secret: keyFor('strapi-admin'), cookie: { path: PANEL_PATH } },
    apiToken: { salt: keyFor('strapi-api-token') },
    transfer: { token: { salt: keyFor('strapi-transfer') } },
    secrets: { encryptionKey: keyFor('strapi-encryption') },
    flags: { nps: false, promoteEE: false, docLinks: false },
    ai: { enabled: false },
  };
}

function middlewares(): unknown[] {
  const directives = {
    'connect-src': ["'self'"],
    'img-src': ["'self'", 'data:', 'blob:', 'https:'],
    'media-src': ["'self'", 'blob:'],
    'font-src': ["'self'", 'data:'],
    'style-src': ["'self'", "'unsafe-inline'"],
    upgradeInsecureRequests: null,
  };
  return [
    'strapi::errors',
    {
      name: 'strapi::security',
      config: {
        contentSecurityPolicy: { directives },
        hsts: isHttps() && { maxAge: 31536000, includeSubDomains: false },
        referrerPolicy: { policy: 'same-origin' },
      },
    },
    { name: 'strapi::cors', config: { origin: [], credentials: false } },
    'strapi::query',
    {
      name: 'strapi::body',
      config: {
        jsonLimit: '2mb',
        // The parser notes the system's scratch folder as it is loaded, before ours is set.
        formidable: { maxFileSize: MAX_MEDIA_BYTES, uploadDir: dataPath('temporary') },
      },
    },
    'strapi::favicon',
    'strapi::public',
  ];
}

function plugins(): object {
  const { smtpUrl, mailFrom } = config();
  return {
    graphql: { config: graphqlConfig() },
    'users-permissions': { config: { jwtSecret: keyFor('strapi-users') } },
    // Types are checked before Strapi sees a file, since its own check falls back on the name.
    upload: { config: { sizeLimit: MAX_MEDIA_BYTES, security: { deniedTypes: ['text/html'] } } },
    // With no SMTP server nothing is handed to the provider; the JSON transport only fills its place.
    email: {
      config: {
        provider: 'nodemailer',
        providerOptions: smtpUrl ? { url: smtpAddress(smtpUrl) } : { jsonTransport: true },
        settings: { defaultFrom: mailFrom },
      },
    },
  };
}

/** Strapi loads each of these through a one-line file in `dist/config`. */
export const strapiConfig = { server, admin, database: databaseConfig, middlewares, plugins };
