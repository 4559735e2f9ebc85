import { LANGUAGES } from '@mihenk/shared/language';
import { describe, expect, test } from 'vitest';
import { i18n } from './i18n';

const modules = Object.entries(import.meta.glob('../**/texts.ts', { eager: true })).map(
  ([file, exported]) => ({ file, ...Object.values(exported)[0] }),
);

const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test('each feature has a namespace of its own', () => {
  const namespaces = modules.map(({ namespace }) => namespace);
  expect(namespaces).toContain('common');
  expect(namespaces).toEqual([...new Set(namespaces)]);
});

describe.each(modules)('$file', ({ entries }) => {
  test('has every text in both languages, with the same placeholders', () => {
    for (const [key, text] of Object.entries(entries)) {
      for (const language of LANGUAGES)
        expect(text[language], `${key} in ${language}`).toMatch(/\S/);
      expect(placeholdersOf(text.en), key).toEqual(placeholdersOf(text.tr));
    }
  });

  test('has both forms of every plural', () => {
    const stems = (ending) =>
      Object.keys(entries)
        .filter((key) => key.endsWith(ending))
        .map((key) => key.slice(0, -ending.length));
    expect(stems('_one')).toEqual(stems('_other'));
  });
});

test.each(['<b>Ali</b> & Ortakları', '{name}', '$t(save)', '$& $1 $$', "O'Neil {{x}}"])(
  'the name %s is put into a text as it is',
  (name) => {
    expect(i18n.t('actionsFor', { ns: 'common', replace: { name } })).toBe(`İşlemler: ${name}`);
  },
);

test('a value that looks like a later placeholder stays as it is', () => {
  const replace = { name: '{email}', email: 'ayse@example.com' };
  expect(i18n.t('removeText', { ns: 'colleagues', replace })).toMatch(
    /^\{email\} \(ayse@example\.com\)/,
  );
});
