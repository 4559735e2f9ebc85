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

function isWanted({ preview }: Edition, path: string): boolean {
  return !preview || preview.path === path;
}

async function languagePaths(): Promise<StaticPath<PageProps>[]> {
  return (await currentEditions()).map((edition) => ({
    params: { lang: edition.language === DEFAULT_LANGUAGE ? undefined : edition.language },
    props: { edition },
  }));
}

/** One page for each language. */
export async function editionPaths({
  routePattern,
}: {
  routePattern: string;
}): Promise<StaticPath<PageProps>[]> {
  const path = routePattern.replace('/[...lang]', '') || '/';
  return (await languagePaths()).filter(({ props }) => isWanted(props.edition, path));
}

/** One page for each entry of a list, in each language. */
export function entryPaths(
  list: 'services' | 'news' | 'pages',
): () => Promise<StaticPath<EntryProps>[]> {
  return async () =>
    (await languagePaths()).flatMap(({ params, props: { edition } }) =>
      edition[list]
        .filter(({ path }) => isWanted(edition, path))
        .map((entry) => ({
          params: { ...params, slug: entry.slug },
          props: { edition, entry },
        })),
    );
}
