import { attributesOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { documents } from '../store/documents';
import type { Version } from '../store/rows';
import { dataOf, pathIn, type Values } from '../store/values';

/** The rules name a field as Strapi stores it, the API as the record does: `seo.metaTitleEn`. */
async function namingFields<T>(
  descriptor: Descriptor,
  language: Language,
  write: Promise<T>,
): Promise<T> {
  try {
    return await write;
  } catch (error) {
    if (!(error instanceof Refusal) || !error.fields) throw error;
    const fields = Object.entries(error.fields).map(([name, problem]) => {
      const attribute = attributesOf(descriptor).find((each) => each.name === name);
      return [attribute ? pathIn(attribute, language).join('.') : name, problem] as const;
    });
    throw new Refusal(error.code, error.params, Object.fromEntries(fields));
  }
}

/** Writes the given values to their languages' rows, within a `changeContent`. Gives the id. */
export async function writeValues(
  descriptor: Descriptor,
  edited: Version | undefined,
  values: Values,
  formerId?: string,
): Promise<string> {
  const store = documents(descriptor);
  const turkish = dataOf(descriptor, values, 'tr');
  const { documentId } =
    edited?.tr ??
    (await namingFields(
      descriptor,
      'tr',
      store.create({
        locale: 'tr',
        data: { ...turkish, ...(formerId && { documentId: formerId }) },
      }),
    ));
  if (edited && Object.keys(turkish).length > 0) {
    await namingFields(descriptor, 'tr', store.update({ documentId, locale: 'tr', data: turkish }));
  }

  const english = dataOf(descriptor, values, 'en');
  if (Object.values(english).some((value) => edited?.en ?? value !== null)) {
    await namingFields(descriptor, 'en', store.update({ documentId, locale: 'en', data: english }));
  }
  return documentId;
}
