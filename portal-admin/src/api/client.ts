import type { AnswerOf, Contract, ParamsOf, Sent } from '@mihenk/shared/contracts/contract';
import { SERVER } from '@mihenk/shared/urls';
import { currentLanguage } from '../locales/i18n';
import { refusalOf, unreachable } from './api-error';
import { viewedCompany } from './viewed-company';

interface Address {
  params?: Record<string, string>;
  query?: unknown;
}

export interface Transfer {
  file?: File;
  /** From 0 to 1, as the bytes leave the browser. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

interface Parts extends Address, Transfer {
  body?: unknown;
  form?: unknown;
}

/** The parts of a request that its contract asks for. */
export type Input<C extends Contract> = Parts & { query?: Sent<C, 'query'> } & ([
    keyof ParamsOf<C>,
  ] extends [never]
    ? unknown
    : { params: ParamsOf<C> }) &
  (C extends { body: unknown } ? { body: Sent<C, 'body'> } : unknown) &
  (C extends { form: unknown } ? { form: Sent<C, 'form'> } : unknown);

export type InputArgument<C extends Contract> =
  object extends Input<C> ? [input?: Input<C>] : [input: Input<C>];

function filledEntries(values: unknown): [string, string][] {
  return Object.entries(values ?? {})
    .filter(([, value]) => value !== undefined && value !== null && value !== '')
    .map(([name, value]) => [name, String(value)]);
}

export function urlOf(contract: Contract, { params = {}, query }: Address = {}): string {
  const path = contract.path.replace(/:(\w+)/g, (_match, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const as = contract.method === 'GET' ? viewedCompany(window.location) : undefined;
  const search = new URLSearchParams([
    ...filledEntries(query),
    ...filledEntries({ as }),
  ]).toString();
  return `${SERVER.api}${path}${search && `?${search}`}`;
}

// The file goes last: the server checks the fields before it takes any of its bytes.
function multipart({ form, file }: Parts): FormData {
  const data = new FormData();
  for (const [name, value] of filledEntries(form)) data.append(name, value);
  if (file) data.append('file', file);
  return data;
}

/** On XMLHttpRequest, because `fetch` cannot tell how much of an upload has gone. */
export function request<C extends Contract>(contract: C, parts: Parts = {}): Promise<AnswerOf<C>> {
  const { body, onProgress, signal } = parts;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open(contract.method, urlOf(contract, parts));
    xhr.responseType = 'json';
    xhr.setRequestHeader('Accept-Language', currentLanguage());
    if (body !== undefined) xhr.setRequestHeader('Content-Type', 'application/json');
    if (onProgress)
      xhr.upload.onprogress = ({ loaded, total }): void => onProgress(total && loaded / total);
    xhr.onload = (): void => {
      const answered = !contract.response || xhr.response !== null;
      if (xhr.status < 300 && answered) resolve(xhr.response as AnswerOf<C>);
      else reject(refusalOf(xhr.status, xhr.response));
    };
    xhr.onerror = (): void => reject(unreachable());
    xhr.onabort = (): void => reject(new DOMException('The request was cancelled', 'AbortError'));
    signal?.addEventListener('abort', () => xhr.abort(), { once: true });
    xhr.send(contract.form ? multipart(parts) : JSON.stringify(body));
  });
}
