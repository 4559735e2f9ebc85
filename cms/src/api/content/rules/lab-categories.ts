import { labCategories } from '@mihenk/shared/content/lists/lab-categories';
import { labTests } from '@mihenk/shared/content/lists/lab-tests';
import { Refusal } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { documents } from '../store/documents';
import { findOneStored, findStored, type Version } from '../store/rows';
import { changes, valueAfter, type Write } from './write';

// A test holds its category as text. These rules keep that text in step with the list.

async function categoryNamed(name: unknown): Promise<Version | undefined> {
  const categories = await findStored(labCategories);
  return categories.find(({ edited }) => fold(String(edited.tr.name)) === fold(String(name)))
    ?.edited;
}

/** A listed category is spelled as in the list, and brings its English along. */
export async function useListedCategory(write: Write): Promise<void> {
  const typed = valueAfter(write, 'category');
  if (write.language === 'tr') {
    if (typed !== null) write.data.category = (await categoryNamed(typed))?.tr.name ?? typed;
  } else if (typed === null && write.documentId) {
    const test = await findOneStored(labTests, write.documentId);
    write.data.category = (await categoryNamed(test?.edited.tr.category))?.en?.name ?? null;
  }
}

/** An English category that is emptied gets filled from the list. */
async function renewEnglish(documentId: string): Promise<void> {
  await documents(labTests).update({ documentId, locale: 'en', data: { category: null } });
}

export async function followCategoryInEnglish(write: Write, documentId: string): Promise<void> {
  if (write.language === 'tr' && changes(write, 'category')) await renewEnglish(documentId);
}

export async function requireFreeName(write: Write): Promise<void> {
  if (write.language !== 'tr' || !changes(write, 'name')) return;
  const namesake = await categoryNamed(valueAfter(write, 'name'));
  if (namesake && namesake.tr.documentId !== write.documentId)
    throw Refusal.at('name', 'name_taken');
}

export async function renameInTests(write: Write, documentId: string): Promise<void> {
  if (!write.documentId || !changes(write, 'name')) return;
  const name = (await findOneStored(labCategories, documentId))?.edited.tr.name;
  const category = write.language === 'tr' ? write.stored.name : name;
  for (const { edited } of await findStored(labTests, { locale: 'tr', category })) {
    const test = edited.tr.documentId;
    if (write.language === 'en') await renewEnglish(test);
    else
      await documents(labTests).update({
        documentId: test,
        locale: 'tr',
        data: { category: name },
      });
  }
}
