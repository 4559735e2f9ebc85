import { Database, type DatabaseConfig } from '@strapi/database';
import { databaseConfig } from '../strapi/database-config';

/** Strapi's database layer with no Strapi around it, which would make itself a secret and tables. */
export function connect(scratch: string, sqliteFile?: string): Database {
  const { connection } = databaseConfig(sqliteFile) as Pick<DatabaseConfig, 'connection'>;
  return new Database({ connection, settings: { migrations: { dir: scratch } } });
}
