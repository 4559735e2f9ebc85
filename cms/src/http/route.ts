import type { AnswerOf, Contract, ParamsOf, Received } from '@mihenk/shared/contracts/contract';
import type { Language } from '@mihenk/shared/language';
import type { Permission } from '@mihenk/shared/permissions';
import type { Context } from 'koa';
import type { Session } from '../api/account/sessions';
import type { Upload } from './read-form';
import type { Bytes, Stream } from './send-bytes';

export type Access = Permission | 'public';

/** What a handler is given: checked input, and who sent it. */
export type Call<C extends Contract, A extends Access> = {
  params: ParamsOf<C>;
  query: Received<C, 'query'>;
  body: Received<C, 'body'>;
  form: Received<C, 'form'>;
  /** The file of a multipart body. It is deleted after the answer unless storage has taken it. */
  upload: Upload | undefined;
  language: Language;
  /** The client's address, as far as `TRUST_PROXY` allows it to be known. */
  address: string;
  /** For cookies and headers. */
  http: Context;
} & (A extends 'public' ? unknown : { user: Session['account']; session: Session });

type Answer<C extends Contract> = C['response'] extends 'file' ? Bytes | Stream : AnswerOf<C>;

export interface Route {
  contract: Contract;
  access: Access;
  handle: (call: never) => unknown;
}

export function route<C extends Contract, A extends Access>(
  contract: C,
  access: A,
  handle: (call: Call<C, A>) => Answer<C> | Promise<Answer<C>>,
): Route {
  return { contract, access, handle };
}
