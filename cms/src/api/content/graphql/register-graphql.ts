import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { GRAPHQL_PAGE_SIZE, type ContentChanges } from '@mihenk/shared/content/graphql-queries';
import { LISTS } from '@mihenk/shared/content/lists';
import type { Page } from '@mihenk/shared/contracts/list';
import { SERVER } from '@mihenk/shared/urls';
import { changesAfter } from '../../site-build/content-revision';
import { matchesFilters, pageOfRecords, type AnyRecord } from '../store/records';
import { liveList, liveRecords, liveSettings } from './live-content';
import { limitQueries } from './query-limits';
import { typeDefinitions } from './type-definitions';

interface PageArguments extends Record<string, unknown> {
  page: number | null;
  pageSize: number | null;
}

type ListResolver = (parent: unknown, args: PageArguments) => Promise<Page<AnyRecord>>;

function listResolver(descriptor: ListDescriptor): ListResolver {
  const readAll = liveList(descriptor);
  return async (_, { page: askedPage, pageSize: askedSize, ...filters }) => {
    const [page, pageSize] = [askedPage ?? 1, askedSize ?? GRAPHQL_PAGE_SIZE];
    // Refused and not cut short, so that nobody takes a part of a list for the whole.
    if (page < 1 || pageSize < 1 || pageSize > GRAPHQL_PAGE_SIZE) {
      throw new errors.ValidationError(
        `page starts at 1, and pageSize is from 1 to ${GRAPHQL_PAGE_SIZE}`,
      );
    }
    const records = (await readAll()).filter((record) => matchesFilters(record, filters));
    return pageOfRecords(records, page, pageSize);
  };
}

/** GraphQL calls the function of each list that the query asks for. */
function byId(_: unknown, { ids }: { ids: string[] }): Record<string, () => Promise<AnyRecord[]>> {
  if (ids.length > GRAPHQL_PAGE_SIZE)
    throw new errors.ValidationError(`ids holds at most ${GRAPHQL_PAGE_SIZE}`);
  return Object.fromEntries(
    Object.entries(LISTS).map(([key, list]) => [
      key,
      (): Promise<AnyRecord[]> => liveRecords(list, { documentId: ids }),
    ]),
  );
}

function changes(_: unknown, { after }: { after?: number | null }): Promise<ContentChanges> {
  return changesAfter(after ?? 0);
}

export function registerGraphql(cms: Core.Strapi): void {
  const Query = {
    settings: liveSettings,
    changes,
    byId,
    ...Object.fromEntries(Object.entries(LISTS).map(([key, list]) => [key, listResolver(list)])),
  };
  const resolversConfig = Object.fromEntries(
    Object.keys(Query).map((name) => [`Query.${name}`, { auth: false }]),
  );
  cms
    .plugin('graphql')
    .service('extension')
    .use({ typeDefs: typeDefinitions(), resolvers: { Query }, resolversConfig });

  cms.server.use(limitQueries);

  // Strapi lets a visitor in only while its public role has some permission, and ours has none.
  cms.get('auth').register('content-api', {
    name: 'public-content',
    authenticate: ({ path }: { path: string }) => ({ authenticated: path === SERVER.graphql }),
  });
}
