import type { PublicContent } from '@mihenk/shared/content/public-content';
import { pick } from '@mihenk/shared/content/translation';
import type { Language } from '@mihenk/shared/language';
import { localize } from './localize';
import type { LabGroup } from './model';

/** In the order of the categories, then any that only a test names, then the tests with none. */
export function labGroupsOf(
  { labCategories, labTests }: PublicContent,
  language: Language,
): LabGroup[] {
  const groups = new Map<string, LabGroup>(
    labCategories.map((category) => [
      category.name,
      { key: category.name, name: pick(category, 'name', language), tests: [] },
    ]),
  );
  const other: LabGroup = { key: '', tests: [] };
  for (const record of labTests) {
    const test = localize(record, language);
    const key = record.category;
    if (key && !groups.has(key)) groups.set(key, { key, name: test.category, tests: [] });
    (groups.get(key) ?? other).tests.push(test);
  }
  return [...groups.values(), other].filter(({ tests }) => tests.length > 0);
}
