import { rm } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import Router, { type RouterContext } from '@koa/router';
import { validate } from '@mihenk/shared/contracts/validate';
import { Refusal } from '@mihenk/shared/errors';
import { languageOfHeader } from '@mihenk/shared/language';
import { isPermission } from '@mihenk/shared/permissions';
import { SERVER } from '@mihenk/shared/urls';
import type { z } from 'zod';
import { config, isHttps } from '../runtime/current-config';
import { nameRoute } from '../upkeep/request-metrics';
import { clientAddress } from './client-address';
import { createGuardedApp } from './guarded-app';
import { readForm } from './read-form';
import { readJson } from './read-json';
import type { Route } from './route';
import { dataHeaders } from './security-headers';
import { sendBytes, sendStream, type Bytes, type Stream } from './send-bytes';
import { refuseUnstorable } from './storable-text';
import { admit } from './view-as';

const MAX_PUBLIC_BODY = 64 * 1024;
const MAX_SIGNED_IN_BODY = 2 * 1024 * 1024;

function checked(schema: z.ZodType | undefined, input: unknown): unknown {
  if (!schema) return undefined;
  refuseUnstorable(input);
  return validate(schema, input);
}

/** A filter that a form left blank is no filter. */
function givenQuery(http: RouterContext): object {
  return Object.fromEntries(Object.entries(http.query).filter(([, value]) => value !== ''));
}

async function serve({ contract, access, handle }: Route, http: RouterContext): Promise<void> {
  // Who may call comes first: a stranger's body is never read.
  const session = access === 'public' ? undefined : await admit(http, contract, access);
  if (Object.values(http.params).some((value) => value.includes('\0')))
    throw new Refusal('not_found');
  const query = checked(contract.query, givenQuery(http));
  const json =
    contract.body && (await readJson(http.req, session ? MAX_SIGNED_IN_BODY : MAX_PUBLIC_BODY));
  const fileLimit = contract.fileLimit?.(query as never) ?? { maxMb: config().maxUploadMb };
  const multipart = contract.form && (await readForm(http.req, fileLimit));
  // The limit on silence is for a sender who stalls. From here on the wait is for our own storage.
  if (multipart?.upload) http.req.socket.setTimeout(0);

  let answer: unknown;
  try {
    const call = {
      params: http.params,
      query,
      body: checked(contract.body, json),
      form: checked(contract.form, multipart?.fields),
      upload: multipart?.upload,
      language: languageOfHeader(http.get('Accept-Language')),
      address: clientAddress(http.req, config().trustProxy),
      http,
      session,
      user: session?.account,
    };
    answer = await handle(call as never);
  } finally {
    if (multipart?.upload) await rm(multipart.upload.path, { force: true });
  }

  if (contract.response === 'file') {
    http.respond = false;
    const file = answer as Bytes | Stream;
    return 'size' in file
      ? sendBytes(http.req, http.res, file)
      : sendStream(http.req, http.res, file);
  }
  // The contract drops whatever a handler returned beyond it.
  http.body = contract.response ? contract.response.parse(answer) : null;
  http.status = contract.status ?? (contract.response ? 200 : 204);
}

/**
 * Our routes have an app of their own. No request under `/api` reaches Strapi's router, which is
 * what keeps its stock routes closed, however their paths are spelled.
 */
export function createApi(routes: readonly Route[]): RequestListener {
  const router = new Router({ prefix: SERVER.api, sensitive: true });
  for (const route of routes) {
    const { method, path } = route.contract;
    if (route.access !== 'public' && !isPermission(route.access)) {
      throw new Error(`${method} ${path} declares no permission`);
    }
    router.register(path, [method], (http) => {
      nameRoute(http.res, SERVER.api + path);
      return serve(route, http);
    });
  }
  return createGuardedApp()
    .use((http, next) => {
      http.set(dataHeaders(isHttps()));
      return next();
    })
    .use(router.routes())
    .use(() => {
      throw new Refusal('not_found');
    })
    .callback();
}
