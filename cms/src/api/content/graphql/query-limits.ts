import { GraphQLError, Kind, parse, type SelectionSetNode } from 'graphql';
import type { Context, Next } from 'koa';
import { Refusal } from '@mihenk/shared/errors';
import { SERVER } from '@mihenk/shared/urls';
import { readJson } from '../../../http/read-json';

const MAX_BYTES = 32 * 1024;
const MAX_TOKENS = 1000;
const MAX_ROOT_FIELDS = 10;
const MAX_FIELDS = 500;
/** These read the database at every call, and so count as several top-level fields. */
const COSTS = new Map([
  ['changes', 5],
  ['byId', 5],
]);

type Fragments = ReadonlyMap<string, SelectionSetNode>;

/**
 * Bounds an answer's size by the content's own: few lists per query, and no field of a record
 * repeated under other names. Counting stops at the limit, so fragments that multiply or spread
 * themselves cost nothing.
 */
function checkWidth(top: SelectionSetNode, isQuery: boolean, fragments: Fragments): void {
  let fields = 0;
  let rootFields = 0;

  function check({ selections }: SelectionSetNode, isRoot: boolean): void {
    for (const selection of selections) {
      const isField = selection.kind === Kind.FIELD;
      if (++fields > MAX_FIELDS)
        throw new GraphQLError(`A query may ask for at most ${MAX_FIELDS} fields`);
      if (
        isField &&
        isRoot &&
        (rootFields += COSTS.get(selection.name.value) ?? 1) > MAX_ROOT_FIELDS
      ) {
        throw new GraphQLError(`A query may have at most ${MAX_ROOT_FIELDS} top-level fields`);
      }
      if (isField && !isRoot && selection.alias)
        throw new GraphQLError('Only top-level fields may have an alias');

      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        const fragment = fragments.get(selection.name.value);
        if (!fragment) throw new GraphQLError(`Unknown fragment "${selection.name.value}"`);
        check(fragment, isRoot);
      } else if (selection.selectionSet) {
        check(selection.selectionSet, isRoot && !isField);
      }
    }
  }
  check(top, isQuery);
}

function checkQuery(query: string): void {
  const { definitions } = parse(query, { maxTokens: MAX_TOKENS });
  const named = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const fragments = new Map(named.map(({ name, selectionSet }) => [name.value, selectionSet]));
  for (const each of definitions) {
    if (each.kind === Kind.OPERATION_DEFINITION) checkWidth(each.selectionSet, true, fragments);
  }
  // Validation walks unused fragments too.
  for (const { selectionSet, typeCondition } of named) {
    checkWidth(selectionSet, typeCondition.name.value === 'Query', fragments);
  }
}

/**
 * Runs ahead of Apollo, and not as one of its validation rules, because those all run together,
 * and Strapi's rule for depth takes exponential time on fragments that multiply.
 */
export async function limitQueries(http: Context, next: Next): Promise<void> {
  if (http.path !== SERVER.graphql) return next();
  try {
    const body = await readJson(http.req, MAX_BYTES);
    Object.assign(http.request, { body });
    const inBody = 'query' in body ? body.query : undefined;
    for (const query of [inBody, ...new URLSearchParams(http.querystring).getAll('query')]) {
      if (typeof query === 'string') checkQuery(query);
    }
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof GraphQLError)) throw error;
    http.status = error instanceof Refusal ? error.status : 400;
    http.body = { errors: [error instanceof Refusal ? { message: error.message } : error] };
    return;
  }
  return next();
}
