import type { Contract } from '@mihenk/shared/contracts/contract';
import { rolesWith } from '@mihenk/shared/permissions';
import { SERVER } from '@mihenk/shared/urls';
import { z } from 'zod';
import { version } from '../../package.json';
import type { Route } from './route';
import { takesViewAs, VIEW_AS_PARAMETER } from './view-as';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const BINARY = { type: 'string', format: 'binary' };

const errorBody = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
  }),
});

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const converted = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  delete converted.$schema;
  return converted;
}

function parameters({ path, query }: Contract): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function requestBody({ body, form }: Contract): object | undefined {
  if (body) return { content: { 'application/json': { schema: jsonSchema(body, 'input') } } };
  if (!form) return undefined;
  const fields = jsonSchema(form, 'input');
  const schema = { ...fields, properties: { ...fields.properties, file: BINARY } };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function success({ response, status }: Contract): object {
  if (!response) return { [status ?? 204]: { description: 'Done' } };
  const content =
    response === 'file'
      ? { '*/*': { schema: BINARY } }
      : { 'application/json': { schema: jsonSchema(response, 'output') } };
  return { [status ?? 200]: { description: 'Done', content } };
}

function operation({ contract, access }: Route): object {
  return {
    summary: contract.summary,
    description:
      access === 'public' ? 'Needs no session.' : `Roles: ${rolesWith(access).join(', ')}.`,
    tags: [contract.path.split('/')[1]],
    security: access === 'public' ? [] : [{ session: [] }],
    parameters: [
      ...parameters(contract),
      ...(takesViewAs(contract, access) ? [VIEW_AS_PARAMETER] : []),
    ],
    requestBody: requestBody(contract),
    responses: { ...success(contract), default: { $ref: '#/components/responses/Error' } },
  };
}

export function openApiDocument(routes: readonly Route[]): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const { path, method } = route.contract;
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = operation(route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Mihenk', version },
    servers: [{ url: SERVER.api }],
    paths,
    components: {
      securitySchemes: {
        session: {
          type: 'apiKey',
          in: 'cookie',
          name: 'mihenk_session',
          description: 'Set by signing in. Over HTTPS its name starts with `__Host-`.',
        },
      },
      responses: {
        Error: {
          description: 'A refusal, in the language of `Accept-Language`',
          content: { 'application/json': { schema: jsonSchema(errorBody, 'output') } },
        },
      },
    },
  };
}
