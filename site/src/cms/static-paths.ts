import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import { currentEditions } from './current-editions';
import type { Edition, Entry } from './model';

export interface PageProps {
  edition: Edition;
}

export interface EntryProps extends PageProps {
  entry: Entry;
}

interface StaticPath<Props> {
  params: { lang: string | undefined; slug?: string };
  props: Props;
}

/** One page for each language. */
export async function editionPaths(): Promise<StaticPath<PageProps>[]> {
  return (await currentEditions()).map((edition) => ({
    params: { lang: edition.language === DEFAULT_LANGUAGE ? undefined : edition.language },
    props: { edition },
  }));
}

/** One page for each entry of a list, in each language. */
export function entryPaths(
  list: 'services' | 'news' | 'pages',
): () => Promise<StaticPath<EntryProps>[]> {
  return async () =>
    (await editionPaths()).flatMap(({ params, props: { edition } }) =>
      edition[list].map((entry) => ({
        params: { ...params, slug: entry.slug },
        props: { edition, entry },
      })),
    );
}
