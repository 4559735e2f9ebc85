import type { Client } from 'pg';
import { db } from '../db/database';
import { MIGRATIONS } from '../db/migrations';
import { config } from '../runtime/current-config';
import { log } from '../runtime/log';
import { sign } from '../runtime/secret';
import { StartupError } from '../runtime/startup-error';

// Each instance holds a shared advisory lock for each setting, on the hashes of its name and its
// value. That needs no table, so it can precede the migrations, and it ends with the process.

interface Setting {
  name: string;
  value: string;
  /** Where going on would lose data. Otherwise a difference is warned of. */
  refusal?: string;
}

const HELD = `select classid::int8 as name, objid::int8 as value from pg_locks
  where locktype = 'advisory' and objsubid = 2
    and database = (select oid from pg_database where datname = current_database())`;

let isAlone = true;

/** Whether no other instance was running when this one started. */
export function isOnlyInstance(): boolean {
  return isAlone;
}

/** The bucket and its prefix. The way to it may differ from one machine to the next. */
function storagePlace(): string {
  const { s3Url } = config();
  if (!s3Url) return 'disk';
  const { protocol, host, pathname } = new URL(s3Url);
  return `${protocol === 's3:' ? `/${host}` : ''}${pathname}`.replace(/\/$/, '');
}

function settings(): Setting[] {
  const { publicUrl, timeZone, smtpUrl } = config();
  return [
    { name: 'PUBLIC_URL', value: publicUrl },
    { name: 'TIME_ZONE', value: timeZone },
    // Strapi stores its times in the machine's zone.
    { name: 'TZ', value: String(new Date(2020, 0).getTimezoneOffset()) },
    { name: 'SMTP_URL', value: String(smtpUrl !== undefined) },
    {
      name: 'format',
      value: String(MIGRATIONS.length),
      refusal:
        'A release of Mihenk with another data format is running on this database. Stop every instance, then start the new release.',
    },
    {
      name: 'S3_URL',
      value: storagePlace(),
      refusal:
        'The instances that are running on this database keep their files elsewhere. Give every instance the same S3_URL.',
    },
  ];
}

function numberOf(text: string): number {
  return Buffer.from(sign('instances', text), 'base64url').readUInt32BE() >>> 1;
}

/** For as long as this connection lasts. */
export async function declareSettings(client: Client): Promise<void> {
  for (const { name, value } of settings())
    await client.query('select pg_advisory_lock_shared($1, $2)', [name, value].map(numberOf));
}

/** Called while no other instance is starting, and before this one declares its own settings. */
export async function compareSettings(): Promise<void> {
  const { rows } = await db().raw<{ rows: Record<'name' | 'value', string>[] }>(HELD);
  for (const { name, value, refusal } of settings()) {
    const others = rows.filter((row) => Number(row.name) === numberOf(name));
    isAlone &&= others.length === 0;
    if (others.every((row) => Number(row.value) === numberOf(value))) continue;
    if (refusal) throw new StartupError(refusal);
    log('warn', `${name} differs from that of a running instance. Give every instance the same.`);
  }
  if (isAlone || config().s3Url) return;
  log(
    'warn',
    'Another instance is running on this database, and S3_URL is not set: a file that is uploaded to one instance will be missing on the other.',
  );
}
