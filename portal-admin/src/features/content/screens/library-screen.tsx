import { Anchor } from '@mantine/core';
import { library } from '@mihenk/shared/content/lists/library';
import { pick } from '@mihenk/shared/content/translation';
import { IconBooks } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';
import { texts } from '../texts';

export default function LibraryScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { fileSize, date } = useFormat();
  return (
    <ListScreen
      descriptor={library}
      words={useWords('library')}
      icon={IconBooks}
      facts={(document) => [
        pick(document, 'category', language).value,
        document.size && fileSize(document.size),
        document.uploadDate && date(`${document.uploadDate}T12:00`),
        document.url ? (
          <Anchor href={document.url} target="_blank" rel="noreferrer" size="xs">
            {t('openFile')}
          </Anchor>
        ) : (
          t('fileMissing')
        ),
      ]}
    />
  );
}
