import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import { currentEditions } from './current-editions';
import type { Edition, Entry, Frame } from './model';

// A page is rendered again only when its props change, so give it no more than it shows.

export interface PageProps {
  frame: Frame;
}

export interface EntryProps extends PageProps {
  entry: Entry;
}

interface StaticPath<Props> {
  params: Record<string, string | undefined>;
  props: Props;
}

type GetPaths<Props> = () => Promise<StaticPath<Props & PageProps>[]>;

/** Any number of pages in each language. */
export function manyPages<Props>(
  pagesOf: (edition: Edition) => StaticPath<Props>[],
): GetPaths<Props> {
  return async () =>
    (await currentEditions()).flatMap((edition) => {
      const { frame } = edition;
      const lang = frame.language === DEFAULT_LANGUAGE ? undefined : frame.language;
      return pagesOf(edition).map(({ params, props }) => ({
        params: { lang, ...params },
        props: { frame, ...props },
      }));
    });
}

/** One page in each language. */
export function onePage<Props = unknown>(propsOf?: (edition: Edition) => Props): GetPaths<Props> {
  return manyPages((edition) => [{ params: {}, props: propsOf?.(edition) as Props }]);
}

/** One page for the whole site, in its first language. */
export function sitePage(): GetPaths<unknown> {
  return manyPages(({ frame }) =>
    frame.language === DEFAULT_LANGUAGE ? [{ params: {}, props: {} }] : [],
  );
}
