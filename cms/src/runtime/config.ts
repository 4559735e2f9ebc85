import path from 'node:path';
import { unescape } from 'node:querystring';
import { isEmail } from '@mihenk/shared/text/email';
import { StartupError } from './startup-error';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface Config {
  port: number;
  host: string;
  /** An origin, with no slash at its end. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  s3Url: string | undefined;
  /** In place of the file in the data folder. */
  secret: string | undefined;
  metricsToken: string | undefined;
  /** The outgoing webhook that tells a static host of a new release. */
  redeploy: { url: string; secret: string } | undefined;
  smtpUrl: string | undefined;
  mailFrom: string;
  firstAdmin: { email: string; password: string } | undefined;
  trustProxy: number;
  rateLimitFactor: number;
  timeZone: string;
  maxUploadMb: number;
  logLevel: LogLevel;
}

type Variables = Readonly<Record<string, string | undefined>>;

/** An empty variable counts as unset, which is how Compose and systemd pass a blank. */
function text(env: Variables, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function number(
  env: Variables,
  name: string,
  fallback: number,
  rule: string,
  holds: (value: number) => boolean,
): number {
  const typed = text(env, name);
  const value = typed === undefined ? fallback : Number(typed);
  if (!Number.isFinite(value) || !holds(value))
    throw new StartupError(`${name} must be ${rule}, not "${typed}".`);
  return value;
}

function url(env: Variables, name: string, schemes: string[]): string | undefined {
  const typed = text(env, name);
  if (typed === undefined) return undefined;
  // The value is not repeated, since it may hold a password.
  if (!URL.canParse(typed) || !schemes.includes(new URL(typed).protocol.slice(0, -1))) {
    throw new StartupError(
      `${name} must be an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}.`,
    );
  }
  return typed;
}

/** Where a process on this machine reaches the server. */
export function localOrigin({ host, port }: Pick<Config, 'host' | 'port'>): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

function publicOrigin(env: Variables, fallback: string): string {
  const address = url(env, 'PUBLIC_URL', ['http', 'https']) ?? fallback;
  if (!URL.canParse(address))
    throw new StartupError(`HOST must be a host name or an IP address, not "${env.HOST}".`);
  const { origin, pathname } = new URL(address);
  if (pathname !== '/') throw new StartupError(`PUBLIC_URL must have no path: use ${origin}.`);
  return origin;
}

function timeZone(env: Variables): string {
  const zone = text(env, 'TIME_ZONE') ?? 'Europe/Istanbul';
  try {
    return new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  } catch {
    throw new StartupError(`TIME_ZONE must be a zone such as Europe/Istanbul, not "${zone}".`);
  }
}

function firstAdmin(env: Variables): Config['firstAdmin'] {
  const email = text(env, 'ADMIN_EMAIL');
  const password = env.ADMIN_PASSWORD || undefined;
  if (email && password) return { email, password };
  if (email ?? password)
    throw new StartupError('Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.');
  return undefined;
}

function secret(env: Variables, name: string, shortest: number): string | undefined {
  const typed = text(env, name);
  if (typed !== undefined && typed.length < shortest)
    throw new StartupError(`${name} must have at least ${shortest} characters.`);
  return typed;
}

function redeploy(env: Variables): Config['redeploy'] {
  const address = url(env, 'REDEPLOY_URL', ['http', 'https']);
  const key = secret(env, 'REDEPLOY_SECRET', 16);
  if (address && key) return { url: address, secret: key };
  if (address ?? key)
    throw new StartupError('Set both REDEPLOY_URL and REDEPLOY_SECRET, or neither.');
  return undefined;
}

function logLevel(env: Variables): LogLevel {
  const typed = text(env, 'LOG_LEVEL') ?? 'info';
  const level = LOG_LEVELS.find((candidate) => candidate === typed);
  if (!level)
    throw new StartupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${typed}".`);
  return level;
}

/** Most mail servers let an account send only as itself. */
function defaultSender(smtpUrl: string | undefined, publicUrl: string): string {
  const user = smtpUrl ? unescape(new URL(smtpUrl).username) : '';
  if (isEmail(user)) return user;
  const { hostname } = new URL(publicUrl);
  return `no-reply@${/[a-z]/.test(hostname) && !hostname.includes(':') ? hostname : 'localhost'}`;
}

export function readConfig(env: Variables, workingDir: string): Config {
  const port = number(
    env,
    'PORT',
    3000,
    'a whole number from 1 to 65535',
    (value) => Number.isInteger(value) && value >= 1 && value <= 65535,
  );
  const host = text(env, 'HOST') ?? '127.0.0.1';
  const publicUrl = publicOrigin(env, localOrigin({ host, port }));
  const smtpUrl = url(env, 'SMTP_URL', ['smtp', 'smtps']);
  return {
    port,
    host,
    publicUrl,
    dataDir: path.resolve(workingDir, text(env, 'DATA_DIR') ?? 'data'),
    databaseUrl: url(env, 'DATABASE_URL', ['postgres', 'postgresql']),
    s3Url: url(env, 'S3_URL', ['s3', 'http', 'https']),
    secret: secret(env, 'APP_SECRET', 32),
    metricsToken: secret(env, 'METRICS_TOKEN', 16),
    redeploy: redeploy(env),
    smtpUrl,
    mailFrom: text(env, 'MAIL_FROM') ?? defaultSender(smtpUrl, publicUrl),
    firstAdmin: firstAdmin(env),
    trustProxy: number(
      env,
      'TRUST_PROXY',
      0,
      'the number of proxies in front',
      (value) => Number.isInteger(value) && value >= 0,
    ),
    rateLimitFactor: number(env, 'RATE_LIMIT_FACTOR', 1, 'a number above 0', (value) => value > 0),
    timeZone: timeZone(env),
    maxUploadMb: number(env, 'MAX_UPLOAD_MB', 500, 'a number above 0', (value) => value > 0),
    logLevel: logLevel(env),
  };
}
