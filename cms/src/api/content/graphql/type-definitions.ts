import {
  englishName,
  isAlwaysSet,
  isMedia,
  type Field,
  type Fields,
} from '@mihenk/shared/content/field';
import { GRAPHQL_PAGE_SIZE } from '@mihenk/shared/content/graphql-queries';
import { LIST_KEYS, LISTS, type ListKey } from '@mihenk/shared/content/lists';
import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { PUBLIC_SETTINGS_FIELDS } from '@mihenk/shared/content/settings';

const MEDIA_TYPE = `
  "A file of the media library, or an outside address of which nothing else is known"
  type Media { url: String! mime: String size: Int width: Int height: Int alt: String updatedAt: String }`;

const CHANGES = `
  type ChangedRecord { list: String! id: ID! }
  type Changes {
    "What to ask for changes after, the next time" revision: Int!
    "The revision at which the whole site was last asked to be built again" rebuild: Int!
    settings: Boolean!
    "Published, changed or taken off the site" records: [ChangedRecord!]!
  }
  extend type Query { changes(after: Int): Changes! }`;

function typeName(words: string): string {
  return words.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function typeOf(field: Field | undefined): string {
  if (field && isMedia(field)) return 'Media';
  if (field?.kind === 'integer') return 'Int';
  return field?.kind === 'boolean' ? 'Boolean' : 'String';
}

function member(name: string, field: Field, alwaysSet: boolean): string {
  const type = field.kind === 'textList' ? '[String!]!' : typeOf(field) + (alwaysSet ? '!' : '');
  return `${JSON.stringify(field.label.en)} ${name}: ${type}`;
}

/** The type, followed by those of its groups. */
function objectTypes(type: string, fields: Fields, stamps = ''): string {
  const members = [stamps];
  const groups: string[] = [];
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === 'group') {
      members.push(`${name}: ${type}${typeName(name)}!`);
      groups.push(objectTypes(type + typeName(name), field.fields));
    } else {
      members.push(member(name, field, isAlwaysSet(field)));
      if (field.bilingual) members.push(member(englishName(name), field, false));
    }
  }
  return [`type ${type} { ${members.join('\n')} }`, ...groups].join('\n');
}

function listTypes(key: ListKey): string {
  const { model, fields, filters, visibility }: ListDescriptor = LISTS[key];
  const type = typeName(model);
  const parameters = filters
    .filter((name) => name !== visibility.field)
    .map((name) => `${name}: ${typeOf(fields[name])}`);
  return `
    ${objectTypes(type, fields, 'id: ID! createdAt: String! updatedAt: String!')}
    type ${type}Page { items: [${type}!]! total: Int! page: Int! pageSize: Int! }
    extend type Query {
      ${key}(page: Int = 1 pageSize: Int = ${GRAPHQL_PAGE_SIZE} ${parameters.join(' ')}): ${type}Page!
    }`;
}

function byIdTypes(): string {
  const lists = LIST_KEYS.map((key) => `${key}: [${typeName(LISTS[key].model)}!]!`);
  return `
    type Records { ${lists.join(' ')} }
    extend type Query { "Those of the records that are on the site" byId(ids: [ID!]!): Records! }`;
}

/** Queries only, and no type that leads to a user, a draft or a private record. */
export function typeDefinitions(): string {
  return [
    MEDIA_TYPE,
    objectTypes('Settings', PUBLIC_SETTINGS_FIELDS, 'updatedAt: String!'),
    'type Query { settings: Settings! }',
    ...LIST_KEYS.map(listTypes),
    CHANGES,
    byIdTypes(),
  ].join('\n');
}
