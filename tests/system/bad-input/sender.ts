import type { ErrorBody } from '@mihenk/shared/errors';
import { bodyOf, createClient, signIn, type Client } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { samplePdf } from '../../harness/samples';
import type { Case, Operation } from './cases';
import { Reference } from './values';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Gives the status, with the code and fields of a refusal: what two installations must agree on. */
export type Send = (method: Method, path: string, route: Operation, sent: Case) => Promise<string>;

type Listed = Record<string, unknown> & { id: string };

const NAMED_BY = ['reportNumber', 'name', 'fullName', 'title', 'text', 'subject'];

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function textParts(fields: object): [string, string][] {
  return Object.entries(fields).map(([name, value]) => [name, asText(value)]);
}

function formOf(fields: object): FormData {
  const form = new FormData();
  for (const [name, value] of textParts(fields)) form.append(name, value);
  form.append('file', new Blob([Buffer.from(samplePdf())]), 'sample.pdf');
  return form;
}

/** Sends cases to one demo installation, as someone who may call the route. */
export async function senderFor({ url, admin: owner, logins }: Demo): Promise<Send> {
  const admin = await signIn(url, owner);
  const customer = await signIn(url, logins.customer);
  const visitor = createClient(url);
  await bodyOf(visitor.post('/api/chat', { name: 'Örnek', email: 'sample@example.com' }));
  const ids = new Map<string, string>();

  /** Chosen by name, so that each installation gives the same record; never one of the senders. */
  async function idIn(list: string): Promise<string> {
    const { body } = await admin.get<{ items?: Listed[] }>(`/api/${list}?pageSize=100`);
    const nameOf = (record: Listed): string => NAMED_BY.map((key) => record[key]).join();
    const [first] = (body.items ?? [])
      .filter(({ email }) => email !== owner.email && email !== logins.customer.email)
      .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    return first?.id ?? 'no-such';
  }

  async function withRealIds(sent: Case): Promise<Case & { id: string }> {
    const wanted = new Set<string>();
    JSON.stringify(sent, (_, value) =>
      value instanceof Reference ? wanted.add(value.list) : value,
    );
    for (const list of wanted) if (!ids.has(list)) ids.set(list, await idIn(list));
    return JSON.parse(
      JSON.stringify(sent, (_, value) =>
        value instanceof Reference ? ids.get(value.list) : value,
      ),
    );
  }

  function callerOf({ description }: Operation): Client {
    if (description.includes('admin')) return admin;
    return description.includes('customer') ? customer : visitor;
  }

  return async (method, path, route, sent) => {
    const { id, query, json, form, raw } = await withRealIds(sent);
    const address = `/api${path.replace(/\{\w+\}/g, id)}?${new URLSearchParams(textParts(query))}`;
    const client = callerOf(route);
    const options = raw && { headers: { 'content-type': raw.type } };
    const { status, body } = await (method === 'get'
      ? client.get<Partial<ErrorBody>>(address)
      : client[method]<Partial<ErrorBody>>(
          address,
          raw?.text ?? (form ? formOf(form) : json),
          options,
        ));
    return [status, body.error?.code, ...Object.keys(body.error?.fields ?? {})].join(' ').trim();
  };
}
