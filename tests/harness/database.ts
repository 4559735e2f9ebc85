import { randomBytes } from 'node:crypto';
import pg from 'pg';

export interface TestDatabase {
  name: string;
  url: string;
  drop(): Promise<void>;
}

/** Runs a statement on the PostgreSQL server that TEST_DATABASE_URL names. */
export async function askTestServer<Row extends object>(statement: string): Promise<Row[]> {
  const client = new pg.Client({ connectionString: process.env.TEST_DATABASE_URL });
  await client.connect();
  return (await client.query<Row>(statement).finally(() => client.end())).rows;
}

export async function dropDatabase(name: string): Promise<void> {
  await askTestServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
}

/** An empty database, or a copy of the named one. There is none without TEST_DATABASE_URL. */
export async function createTestDatabase(template?: string): Promise<TestDatabase | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return undefined;
  const name = `mihenk_test_${randomBytes(6).toString('hex')}`;
  await askTestServer(`CREATE DATABASE ${name}${template ? ` TEMPLATE ${template}` : ''}`);
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return { name, url: url.href, drop: () => dropDatabase(name) };
}
