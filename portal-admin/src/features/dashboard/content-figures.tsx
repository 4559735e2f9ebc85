import { items } from '@mihenk/shared/content/lists/items';
import { contentContracts } from '@mihenk/shared/contracts/content';
import type { Sent } from '@mihenk/shared/contracts/contract';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Figures } from '../../ui/figures';
import { texts } from './texts';

const { list } = contentContracts(items);

function useCount(filters: Sent<typeof list, 'query'>): number | undefined {
  return useApi(list, { query: { ...filters, pageSize: 1 } }).data?.total;
}

export function ContentFigures(): ReactNode {
  const t = useTexts(texts);
  const figures = [
    { label: t('publishedServices'), value: useCount({ type: 'service', status: 'published' }) },
    { label: t('publishedNews'), value: useCount({ type: 'news', status: 'published' }) },
    { label: t('draftContent'), value: useCount({ status: 'draft' }) },
    { label: t('untranslated'), value: useCount({ untranslated: 'true' }) },
  ];
  return <Figures figures={figures} />;
}
