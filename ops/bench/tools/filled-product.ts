import { bodyOf, createClient, signIn, type Client } from '../../testing/client';
import { startProduct } from '../../testing/product';
import { unique, uniqueEmail } from '../../testing/samples';
import type { Bench } from '../benchmark';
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

export function cookieOf({ cookies }: Client): string {
  return [...cookies].map((pair) => pair.join('=')).join('; ');
}

async function addCustomer(admin: Client): Promise<Client> {
  const person = { email: uniqueEmail(), password: unique('sample') };
  const form = { ...person, passwordConfirmation: person.password, fullName: 'Sample Customer' };
  const { id } = await bodyOf(
    createClient(admin.url).post<{ id: string }>('/api/auth/register', form),
  );
  await bodyOf(admin.post(`/api/customers/${id}/approve`, { organizationId: MEASURED_COMPANY }));
  return signIn(admin.url, person);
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
  const customer = await addCustomer(admin);
  const headers = { Cookie: cookieOf(customer) };
  return {
    admin,
    customer,
    load: (path) => ({ url: product.url + path, headers, pid: product.pid() }),
  };
}
