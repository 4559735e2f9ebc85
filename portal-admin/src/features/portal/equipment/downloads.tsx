import { Button } from '@mantine/core';
import { equipment, MAX_PACK_ITEMS, type Equipment } from '@mihenk/shared/contracts/equipment';
import { describeProblem } from '@mihenk/shared/errors';
import { IconFileSpreadsheet, IconFileZip } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import { ApiError } from '../../../api/api-error';
import { urlOf } from '../../../api/client';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import type { List } from '../../../ui/list/use-list';
import { notifyFailure } from '../../../ui/notify';
import { texts } from './texts';

interface DownloadsProps {
  list: List<Equipment, 'state'>;
  chosen: Equipment[];
}

/** Plain links, so that the browser streams to disk. They hold the ticked items, or all that are found. */
export function Downloads({ list, chosen }: DownloadsProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { number } = useFormat();
  const { items = [], total = 0 } = list.query.data ?? {};
  const ids = chosen.map(({ id }) => id).join(',');
  const found = { ...list.filters, page: undefined, pageSize: undefined };
  const query = { ...(ids ? { ids } : found), language };
  const look = { component: 'a', download: true, size: 'xs', variant: 'default' } as const;

  // The server's refusal would show only as a failed download, without its reason.
  function checkPack(click: MouseEvent): void {
    const isAllRetired = items.length === total && items.every(({ state }) => state === 'retired');
    const isEmpty = isAllRetired && list.filters.state !== 'retired';
    if (ids || (!isEmpty && total <= MAX_PACK_ITEMS)) return;
    click.preventDefault();
    const code = isEmpty ? 'pack_empty' : 'pack_too_large';
    const message = describeProblem({ code, params: { max: number(MAX_PACK_ITEMS) } }, language);
    notifyFailure(new ApiError(400, { code, message }));
  }

  return (
    <>
      <Button
        {...look}
        href={urlOf(equipment.export, { query })}
        leftSection={<IconFileSpreadsheet size={16} />}
      >
        {t('export')}
      </Button>
      <Button
        {...look}
        href={urlOf(equipment.auditPack, { query })}
        title={t('packHint')}
        leftSection={<IconFileZip size={16} />}
        onClick={checkPack}
      >
        {t('pack')}
      </Button>
    </>
  );
}
