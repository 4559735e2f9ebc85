import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { LISTS } from '@mihenk/shared/content/lists';
import { isUnder } from '@mihenk/shared/urls';
import { IconListDetails } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { listPath } from '../../../ui/content/paths';
import { ListScreen } from '../list-screen';
import { texts } from '../texts';

/** The screen of any list that has only its descriptor. */
export default function PlainListScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const path = useLocation().pathname.toLowerCase();
  const descriptor = Object.values<ListDescriptor>(LISTS).find(({ name }) =>
    isUnder(path, listPath(name)),
  );
  if (!descriptor) return null;
  const label = descriptor.label[language];
  const inSentence = (words: string): string =>
    words.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLocaleLowerCase(language));
  const name = inSentence(label);
  // English speaks of none in the plural, Turkish in the singular.
  const none = language === 'en' ? inSentence(descriptor.plural.en) : name;
  return (
    <ListScreen
      key={descriptor.name}
      descriptor={descriptor}
      icon={IconListDetails}
      words={{
        title: descriptor.plural[language],
        create: t('newRecord', { name }),
        none: t('noneOf', { name: none }),
        notFound: t('notFoundOf', { name: language === 'tr' ? label : none }),
        confirmDelete: t('deleteRecord'),
      }}
    />
  );
}
