import {
  CHANGES_QUERY,
  GRAPHQL_PAGE_SIZE,
  recordsQuery,
  settingsQuery,
  type ContentChanges,
} from '@mihenk/shared/content/graphql-queries';
import type { Stamps } from '@mihenk/shared/content/descriptor';
import { inListOrder } from '@mihenk/shared/content/list-order';
import { LIST_KEYS, LISTS, type ListKey } from '@mihenk/shared/content/lists';
import type { PublicContent, PublicSettings } from '@mihenk/shared/content/public-content';
import { SERVER } from '@mihenk/shared/urls';
import { ClientError, GraphQLClient } from 'graphql-request';

const TIMEOUT_MS = 60_000;

interface Copied extends Pick<ContentChanges, 'revision' | 'rebuild'> {
  content: PublicContent;
}

function explain(error: unknown): string {
  if (!(error instanceof ClientError)) return 'it did not answer';
  return error.response.errors?.[0]?.message ?? `it answered with status ${error.response.status}`;
}

/**
 * The public content, kept up to date over GraphQL. After the first time only what has changed is
 * read, and every other record stays the same object.
 */
export class ContentCopy {
  private readonly client: GraphQLClient;
  private last: Copied | undefined;

  constructor(cmsOrigin: string) {
    this.client = new GraphQLClient(cmsOrigin + SERVER.graphql, {
      fetch: (url, init): Promise<Response> =>
        fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    });
  }

  async update(): Promise<Copied> {
    try {
      return (this.last = await this.read(this.last));
    } catch (error) {
      throw new Error(`The content could not be read from the CMS: ${explain(error)}`, {
        cause: error,
      });
    }
  }

  private async read(last?: Copied): Promise<Copied> {
    const { changes } = await this.client.request<{ changes: ContentChanges }>(CHANGES_QUERY, {
      after: last?.revision,
    });
    const { revision, rebuild, records } = changes;
    // A lower revision means that the database was put back to an earlier state.
    if (last && (rebuild !== last.rebuild || revision < last.revision)) return this.read();

    const { settings } =
      last && !changes.settings
        ? last.content
        : await this.client.request<{ settings: PublicSettings }>(settingsQuery());
    const lists: [ListKey, Stamps[]][] = [];
    for (const key of LIST_KEYS) {
      const ids = records.filter(({ list }) => list === key).map(({ id }) => id);
      lists.push([key, await this.withChanged(key, last?.content[key] ?? [], ids)]);
    }
    const content = { settings, ...Object.fromEntries(lists) } as PublicContent;
    return { revision, rebuild, content };
  }

  /** A changed record that the CMS does not give has left the site. */
  private async withChanged(key: ListKey, known: Stamps[], ids: string[]): Promise<Stamps[]> {
    if (ids.length === 0) return known;
    const changed = new Set(ids);
    const records = known.filter(({ id }) => !changed.has(id));
    for (let start = 0; start < ids.length; start += GRAPHQL_PAGE_SIZE) {
      const { byId } = await this.client.request<{ byId: Record<ListKey, Stamps[]> }>(
        recordsQuery(key),
        {
          ids: ids.slice(start, start + GRAPHQL_PAGE_SIZE),
        },
      );
      records.push(...byId[key]);
    }
    return inListOrder(LISTS[key], records);
  }
}
