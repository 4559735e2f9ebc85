import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  attributesOf,
  DESCRIPTORS,
  displayName,
  hasDrafts,
  isList,
  isLocalized,
  linkAttribute,
  RICH_TEXT_FIELD,
} from '@mihenk/shared/content/attributes';
import { isMedia } from '@mihenk/shared/content/field';
import { MAX_LINK_LENGTH } from '@mihenk/shared/content/links';
import { LISTS } from '@mihenk/shared/content/lists';
import { SETTINGS_RECORDS } from '@mihenk/shared/content/settings';

const FOLDER = new URL('content-types/', import.meta.url);

const TYPES = {
  line: { type: 'string' },
  slug: { type: 'string' },
  email: { type: 'string' },
  phone: { type: 'string' },
  color: { type: 'string' },
  monthDay: { type: 'string' },
  coordinates: { type: 'string' },
  // One line in the panel, but longer than PostgreSQL's column for a string.
  url: { type: 'string', maxLength: MAX_LINK_LENGTH, column: { type: 'text' } },
  link: { type: 'string', maxLength: MAX_LINK_LENGTH, column: { type: 'text' } },
  paragraphs: { type: 'text' },
  textList: { type: 'text' },
  richText: { type: 'customField', customField: `global::${RICH_TEXT_FIELD}` },
  day: { type: 'date' },
  choice: { type: 'enumeration' },
  integer: { type: 'integer' },
  boolean: { type: 'boolean' },
  image: { type: 'media', multiple: false, allowedTypes: ['images'] },
  file: { type: 'media', multiple: false, allowedTypes: ['images', 'files'] },
};

function expectedAttributes(descriptor) {
  return attributesOf(descriptor).flatMap(({ name, field }) => {
    const common = {
      pluginOptions: { i18n: { localized: field.bilingual === true } },
      ...(field.onlyFor && { conditions: { visible: { in: [{ var: 'type' }, field.onlyFor] } } }),
    };
    // A default in the schema would also fill the English, and would outrun the menu's own rule.
    const hasDefault =
      field.default !== undefined &&
      !field.bilingual &&
      !(descriptor === LISTS.menuItems && name === 'order');
    const own = {
      ...TYPES[field.kind],
      ...(field.choices && { enum: Object.keys(field.choices) }),
      ...(hasDefault && { default: field.default }),
      ...common,
    };
    return isMedia(field)
      ? [
          [name, own],
          [linkAttribute(name), { ...TYPES.url, ...common }],
        ]
      : [[name, own]];
  });
}

function expectedSchema(descriptor) {
  const plural = descriptor.model.replace(/y$/, 'ie') + 's';
  return {
    kind: isList(descriptor) ? 'collectionType' : 'singleType',
    collectionName: `content_${plural.replaceAll('-', '_')}`,
    info: {
      singularName: descriptor.model,
      pluralName: plural,
      displayName: displayName(descriptor).tr,
    },
    options: { draftAndPublish: hasDrafts(descriptor) },
    pluginOptions: {
      i18n: { localized: isLocalized(descriptor) },
      'content-manager': { visible: descriptor !== SETTINGS_RECORDS.toggles },
    },
    attributes: Object.fromEntries(expectedAttributes(descriptor)),
  };
}

test('there is one schema for each descriptor, and no other', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(DESCRIPTORS.map(({ model }) => model).sort());
});

test.each(DESCRIPTORS)('the schema of $model agrees with its descriptor', (descriptor) => {
  const file = new URL(`${descriptor.model}/schema.json`, FOLDER);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(expectedSchema(descriptor));
});
