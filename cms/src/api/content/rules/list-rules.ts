import { uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { LISTS } from '@mihenk/shared/content/lists';
import { dayIn } from '@mihenk/shared/dates';
import { config } from '../../../runtime/current-config';
import type { Row } from '../store/rows';
import {
  followCategoryInEnglish,
  renameInTests,
  requireFreeName,
  useListedCategory,
} from './lab-categories';
import { notePublishedSlug, settleSlug } from './slugs';
import { valueAfter, type Write } from './write';

/** What a list needs beyond the checks that its descriptor implies. */
interface ListRules {
  beforeWrite?(write: Write): Promise<void> | void;
  afterWrite?(write: Write, documentId: string): Promise<void>;
  beforePublish?(draft: Row): Promise<void>;
}

function defaultToToday(write: Write, name: string): void {
  write.data[name] = valueAfter(write, name) ?? dayIn(config().timeZone);
}

async function completeItem(write: Write): Promise<void> {
  await settleSlug(write);
  if (valueAfter(write, 'type') === 'news') defaultToToday(write, 'date');
}

async function addAtTheEnd(write: Write): Promise<void> {
  if (write.documentId !== undefined || valueAfter(write, 'order') !== null) return;
  const count = await strapi.db.query(uidOf(write.descriptor)).count({ where: { locale: 'tr' } });
  write.data.order = count + 1;
}

const RULES = new Map<Descriptor, ListRules>([
  [LISTS.items, { beforeWrite: completeItem, beforePublish: notePublishedSlug }],
  [LISTS.labTests, { beforeWrite: useListedCategory, afterWrite: followCategoryInEnglish }],
  [LISTS.labCategories, { beforeWrite: requireFreeName, afterWrite: renameInTests }],
  [LISTS.library, { beforeWrite: (write): void => defaultToToday(write, 'uploadDate') }],
  [LISTS.menuItems, { beforeWrite: addAtTheEnd }],
]);

export function rulesOf(descriptor: Descriptor): ListRules {
  return RULES.get(descriptor) ?? {};
}
