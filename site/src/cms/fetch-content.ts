import {
  GRAPHQL_PAGE_SIZE,
  listPageQuery,
  settingsQuery,
} from '@mihenk/shared/content/graphql-queries';
import { LIST_KEYS, type ListKey } from '@mihenk/shared/content/lists';
import type { PublicContent, PublicSettings } from '@mihenk/shared/content/public-content';
import { SERVER } from '@mihenk/shared/urls';
import { ClientError, GraphQLClient } from 'graphql-request';

interface ListPage {
  list: { total: number; items: { id: string }[] };
}

const TIMEOUT_MS = 60_000;

async function fetchList(client: GraphQLClient, key: ListKey): Promise<unknown[]> {
  // By id, since an edit between two pages can show a record twice. That edit builds again anyway.
  const records = new Map<string, unknown>();
  for (let page = 1; ; page++) {
    const { list } = await client.request<ListPage>(listPageQuery(key), { page });
    for (const record of list.items) records.set(record.id, record);
    if (page * GRAPHQL_PAGE_SIZE >= list.total) return [...records.values()];
  }
}

function explain(error: unknown): string {
  if (!(error instanceof ClientError)) return 'it did not answer';
  return error.response.errors?.[0]?.message ?? `it answered with status ${error.response.status}`;
}

export async function fetchContent(cmsOrigin: string): Promise<PublicContent> {
  const client = new GraphQLClient(cmsOrigin + SERVER.graphql, {
    fetch: (url, init): Promise<Response> =>
      fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  });
  try {
    const [{ settings }, lists] = await Promise.all([
      client.request<{ settings: PublicSettings }>(settingsQuery()),
      Promise.all(LIST_KEYS.map(async (key) => [key, await fetchList(client, key)])),
    ]);
    return { settings, ...Object.fromEntries(lists) } as PublicContent;
  } catch (error) {
    throw new Error(`The content could not be read from the CMS: ${explain(error)}`, {
      cause: error,
    });
  }
}
