import { Stack, Text } from '@mantine/core';
import { HERO_SLUG, items } from '@mihenk/shared/content/lists/items';
import { pick } from '@mihenk/shared/content/translation';
import { contentContracts } from '@mihenk/shared/contracts/content';
import { IconPresentation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../../api/queries';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { InlineProse } from '../../../ui/rich-text/prose';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';
import { StateBadge } from '../record-summary';
import { texts } from '../texts';
import { useItemParts } from '../use-item-parts';

const { list } = contentContracts(items);
const FIRST_HERO = { type: 'hero', pageSize: 1 };

function ActiveHero(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useFormat();
  const published = useApi(list, { query: { ...FIRST_HERO, status: 'published' } }).data;
  const any = useApi(list, { query: FIRST_HERO }).data;
  const hero = published && (published.items[0] ?? any?.items[0]);
  if (!hero) return null;
  const [title, content] = [pick(hero, 'title', language), pick(hero, 'content', language)];
  return (
    <Card
      title={t('activeHero')}
      aside={<StateBadge descriptor={items} record={{ status: hero.status }} />}
    >
      <Stack gap={6}>
        <Text fz={22} fw={500} lh={1.25} lang={title.language}>
          {title.value}
        </Text>
        <Text maw="90ch" lineClamp={4} lang={content.language}>
          <InlineProse html={content.value} />
        </Text>
        <Text size="xs" c="dimmed">
          {t('lastUpdate', { time: dateTime(hero.updatedAt) })}
        </Text>
        {hero.status === 'draft' && <Notice tone="warning">{t('noHeroPublished')}</Notice>}
      </Stack>
    </Card>
  );
}

export default function HeroScreen(): ReactNode {
  return (
    <ListScreen
      {...useItemParts()}
      words={useWords('hero')}
      icon={IconPresentation}
      fixed={{ type: 'hero', slug: HERO_SLUG }}
      defaults={{ status: 'published' }}
      banner={<ActiveHero />}
    />
  );
}
