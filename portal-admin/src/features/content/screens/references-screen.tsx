import { Anchor } from '@mantine/core';
import { references } from '@mihenk/shared/content/lists/references';
import { pick } from '@mihenk/shared/content/translation';
import { IconAward, IconArrowUpRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../locales/use-texts';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';

export default function ReferencesScreen(): ReactNode {
  const language = useLanguage();
  return (
    <ListScreen
      descriptor={references}
      words={useWords('references')}
      icon={IconAward}
      facts={(reference) => [
        pick(reference, 'sector', language).value,
        reference.website && (
          <Anchor href={reference.website} target="_blank" rel="noreferrer" size="xs">
            {reference.website} <IconArrowUpRight size={12} />
          </Anchor>
        ),
      ]}
    />
  );
}
