import { badValues, fieldsOf, plausible, Reference, UNKNOWN_IDS, type Schema } from './values';

/** One route, as the OpenAPI document gives it. */
export interface Operation {
  description: string;
  parameters: { name: string; in: 'path' | 'query'; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

type Fields = Record<string, unknown>;

export interface Case {
  /** What is wrong with the request. */
  fault: string;
  /** For every parameter in the path. */
  id: string | Reference;
  query: Fields;
  json?: Fields;
  form?: Fields;
  raw?: { type: string; text: string };
}

const JSON_TYPE = 'application/json';
const FORM_TYPE = 'multipart/form-data';

const BAD_BODIES = {
  'cut short': { type: JSON_TYPE, text: '{"name": "' },
  'a list': { type: JSON_TYPE, text: '[]' },
  'deeply nested': { type: JSON_TYPE, text: `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}` },
  huge: { type: JSON_TYPE, text: JSON.stringify({ name: 'x'.repeat(2_200_000) }) },
  'a form with no end': { type: `${FORM_TYPE}; boundary=b`, text: '--b\r\nContent-Disposition: ' },
};

function shown(value: unknown): string {
  return JSON.stringify(value).slice(0, 60);
}

/** The fields with one of them missing or bad, in every way. */
function faultyFields(schema: Schema): [string, Fields][] {
  const good = plausible('', schema) as Fields;
  return [
    ...Object.keys(good).map((name): [string, Fields] => [
      `without ${name}`,
      { ...good, [name]: undefined },
    ]),
    ...fieldsOf(schema).flatMap(([name, field]) =>
      badValues(name, field).map((bad): [string, Fields] => [
        `${name} = ${shown(bad)}`,
        { ...good, [name]: bad },
      ]),
    ),
  ];
}

function querySchema({ parameters }: Operation): Schema {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  return {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
}

export function casesFor(path: string, operation: Operation): Case[] {
  const content = operation.requestBody?.content ?? {};
  const part = FORM_TYPE in content ? 'form' : 'json';
  const body = (content[JSON_TYPE] ?? content[FORM_TYPE])?.schema;
  const query = querySchema(operation);
  const good = {
    id: new Reference(path.slice(1, path.indexOf('/{'))),
    query: plausible('', query) as Fields,
    [part]: body && plausible('', body),
  };
  const ids = path.includes('{') ? [...UNKNOWN_IDS, 'a%00b', '%E0%A4', 'x'.repeat(4000)] : [];

  return [
    ...ids.map((id) => ({ ...good, fault: `id ${shown(id)}`, id })),
    ...faultyFields(query).map(([fault, query]) => ({ ...good, fault: `query ${fault}`, query })),
    ...(body ? faultyFields(body) : []).map(([fault, sent]) => ({ ...good, fault, [part]: sent })),
    ...Object.entries(body ? BAD_BODIES : {}).map(([fault, raw]) => ({ ...good, fault, raw })),
  ];
}
