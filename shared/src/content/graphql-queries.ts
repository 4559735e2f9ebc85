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

/** Answers `{settings: PublicSettings}`. */
export function settingsQuery(): string {
  return `query { settings { updatedAt ${selectionOf(PUBLIC_SETTINGS_FIELDS)} } }`;
}

/** Takes the variable `page`, from 1, and answers `{list: {total, items: PublicRecord[]}}`. */
export function listPageQuery(key: ListKey): string {
  return `query ($page: Int) {
    list: ${key}(page: $page, pageSize: ${GRAPHQL_PAGE_SIZE}) {
      total
      items { id createdAt updatedAt ${selectionOf(LISTS[key].fields)} }
    }
  }`;
}
