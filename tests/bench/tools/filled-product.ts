import { signIn, type Client } from '../../harness/client';
import { startProduct } from '../../harness/product';
import type { Bench } from '../benchmark';
import { addCustomer, cookieOf } from './customer';
import { placeOf, withSql, type Engine } from './databases';
import { generateDocuments } from './generated-documents';
import type { Load } from './load';

export const MEASURED_COMPANY = 'company-7';

export interface FilledProduct {
  admin: Client;
  customer: Client;
  /** The customer's request for a path. */
  load(path: string): Load;
}

export async function startFilledProduct(
  bench: Bench,
  engine: Engine,
  documents: number,
): Promise<FilledProduct> {
  const product = await bench.keep(
    startProduct({ env: { DATABASE_URL: await engine.createDatabase() } }),
  );
  // SQLite has one writer, and the server would wait for it all this while.
  if (!product.databaseUrl) await product.kill();
  await withSql(placeOf(product), (sql) => generateDocuments(sql, documents));
  if (!product.databaseUrl) await product.restart();
  const admin = await signIn(product.url, product.admin);
  const customer = await addCustomer(admin, MEASURED_COMPANY);
  const headers = { Cookie: cookieOf(customer) };
  return {
    admin,
    customer,
    load: (path) => ({ url: product.url + path, headers, pid: product.pid() }),
  };
}
