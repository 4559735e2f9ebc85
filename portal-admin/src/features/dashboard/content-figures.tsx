import { items } from '@mihenk/shared/content/lists/items';
import { contentContracts } from '@mihenk/shared/contracts/content';
import type { Sent } from '@mihenk/shared/contracts/contract';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Figures, type Figure } from '../../ui/figures';
import { texts } from './texts';

const { list } = contentContracts(items);

type Filters = Record<string, string> & Sent<typeof list, 'query'>;

function useFigure(label: string, filters: Filters): Figure {
  const value = useApi(list, { query: { ...filters, pageSize: 1 } }).data?.total;
  return { label, value, to: `${ADMIN.content}?${new URLSearchParams(filters)}` };
}

export function ContentFigures(): ReactNode {
  const t = useTexts(texts);
  const figures = [
    useFigure(t('publishedServices'), { type: 'service', status: 'published' }),
    useFigure(t('publishedNews'), { type: 'news', status: 'published' }),
    useFigure(t('draftContent'), { status: 'draft' }),
    useFigure(t('untranslated'), { untranslated: 'true' }),
  ];
  return <Figures figures={figures} />;
}
