import { englishName, isMedia, type Fields } from './field';
import { LISTS, type ListKey } from './lists';
import { PUBLIC_SETTINGS_FIELDS } from './settings';

/** The most records that one GraphQL page holds. */
export const GRAPHQL_PAGE_SIZE = 100;

const MEDIA = '{ url mime size width height alt updatedAt }';

function selectionOf(fields: Fields): string {
  return Object.entries(fields)
    .flatMap(([name, field]) => {
      if (field.kind === 'group') return `${name} { ${selectionOf(field.fields)} }`;
      const names = field.bilingual ? [name, englishName(name)] : [name];
      return isMedia(field) ? names.map((each) => `${each} ${MEDIA}`) : names;
    })
    .join(' ');
}

/** Asks for a whole `PublicRecord`. */
export function recordSelection(key: ListKey): string {
  return `{ id createdAt updatedAt ${selectionOf(LISTS[key].fields)} }`;
}

/** Answers `{settings: PublicSettings}`. */
export function settingsQuery(): string {
  return `query { settings { updatedAt ${selectionOf(PUBLIC_SETTINGS_FIELDS)} } }`;
}

/** What visitors see differently since a content revision. */
export interface ContentChanges {
  revision: number;
  /** The revision at which someone last asked for the whole site to be built again, or 0. */
  rebuild: number;
  settings: boolean;
  /** Records that were published, changed or taken off the site. */
  records: { list: ListKey; id: string }[];
}

/** Takes the variable `after`, and answers `{changes: ContentChanges}`. Without it, all is new. */
export const CHANGES_QUERY =
  'query ($after: Int) { changes(after: $after) { revision rebuild settings records { list id } } }';

/** Takes a page's worth of `ids`, and answers `{byId: {[key]: PublicRecord[]}}` with those that are live. */
export function recordsQuery(key: ListKey): string {
  return `query ($ids: [ID!]!) { byId(ids: $ids) { ${key} ${recordSelection(key)} } }`;
}
