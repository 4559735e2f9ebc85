import { expect, test } from 'vitest';
import { LISTS } from '@mihenk/shared/content/lists';
import { sanitizeRichText } from '@mihenk/shared/content/rich-text';
import { contentContracts } from '@mihenk/shared/contracts/content';
import { settings as settingsRoutes } from '@mihenk/shared/contracts/settings';
import { firstRunLists } from './lists';
import { settings } from './settings';

// First-run content is written past the rules, so it is held to them here.
const lists = firstRunLists('2026-01-01');

function asSent({ formerSlugs: _, ...entry }) {
  return JSON.parse(
    JSON.stringify(entry).replace(/"([\w-]+\.(?:pdf|png|webp))"/g, '"/uploads/$1"'),
  );
}

test.each(Object.keys(lists))('the first %s pass the API’s checks unchanged', (key) => {
  const entries = lists[key].map(asSent);
  const { body } = contentContracts(LISTS[key]).create;
  expect(entries.map((entry) => body.parse(entry))).toEqual(entries);
});

test('so do the first settings', () => {
  expect(settingsRoutes.update.body.parse(asSent(settings))).toEqual(asSent(settings));
});

test('the sanitiser leaves the first texts as they are', () => {
  const texts = lists.items.flatMap(({ content, contentEn }) => [content, contentEn]);
  expect(texts.map(sanitizeRichText)).toEqual(texts);
});
