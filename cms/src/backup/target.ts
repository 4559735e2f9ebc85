import type { Database } from '@strapi/database';
import type { Knex } from 'knex';
import type { Column } from './manifest';

/** The database that is being restored into. Until `commit`, what was there is untouched. */
export interface Target {
  database: Database;
  trx: Knex.Transaction;
  /** Runs the work, which may insert rows in any order. */
  withoutForeignKeys(work: () => Promise<void>): Promise<void>;
  setLastNumber(table: string, column: Column): Promise<void>;
  /** All of committing that may fail for want of room. */
  prepare(): Promise<void>;
  commit(): Promise<void>;
  /** Undoes everything, unless it was committed. */
  close(): Promise<void>;
}
