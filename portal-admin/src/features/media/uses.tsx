import { Anchor, List, Text } from '@mantine/core';
import { LISTS } from '@mihenk/shared/content/lists';
import type { MediaUse } from '@mihenk/shared/contracts/media';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { editPath } from '../../ui/content/paths';
import { texts } from './texts';

/** The records that use a file, each as a link to its form. */
export function Uses({ uses }: { uses: MediaUse[] }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const managesSettings = useCan('settings.manage');
  if (uses.length === 0) return <Text c="dimmed">{t('unused')}</Text>;
  return (
    <List size="sm" listStyleType="disc" spacing={4}>
      {uses.map(({ list, id, title }) => {
        const path = editPath(list, id);
        const kind = Object.values(LISTS).find(({ name }) => name === list)?.label[language];
        return (
          <List.Item key={`${list} ${id}`}>
            {kind && `${kind}: `}
            {path === ADMIN.settings && !managesSettings ? (
              title
            ) : (
              <Anchor component={Link} to={path} underline="always">
                {title}
              </Anchor>
            )}
          </List.Item>
        );
      })}
    </List>
  );
}
