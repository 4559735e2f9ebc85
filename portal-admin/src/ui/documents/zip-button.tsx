import { Button } from '@mantine/core';
import { documents, MAX_ZIP_DOCUMENTS, type Document } from '@mihenk/shared/contracts/documents';
import { describeProblem } from '@mihenk/shared/errors';
import { IconFileZip } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import { ApiError } from '../../api/api-error';
import { urlOf } from '../../api/client';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import type { List } from '../list/use-list';
import { notify, notifyFailure } from '../notify';
import { rereadSoon } from './reread-soon';
import { texts } from './texts';

/** While its correction waits for a file, a report in force is packed as it was released. */
function hasFile({ sha256, status }: Document): boolean {
  return sha256 !== null || status === 'final' || status === 'archived';
}

/** A plain link, so that the browser streams the ZIP to disk. It holds the chosen ones, or all. */
export function ZipButton({
  list,
  chosen,
}: {
  list: List<Document>;
  chosen: Document[];
}): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { number } = useFormat();
  const { items = [], total = 0 } = list.query.data ?? {};
  const filters = { ...list.filters, page: undefined, pageSize: undefined };
  const packed = chosen.filter(hasFile);
  const ids = packed.map(({ id }) => id).join(',');
  const left = chosen.length - packed.length;

  // The server's refusal would show only as a failed download, without its reason.
  function start(click: MouseEvent): void {
    if (left > 0) notify(t('zipLeavesOut', { count: left }));
    if (ids || total <= MAX_ZIP_DOCUMENTS) return rereadSoon();
    click.preventDefault();
    const code = 'zip_too_large';
    const message = describeProblem({ code, params: { max: number(MAX_ZIP_DOCUMENTS) } }, language);
    notifyFailure(new ApiError(413, { code, message }));
  }

  const isEmpty = chosen.length > 0 ? !ids : items.length === total && !items.some(hasFile);
  if (isEmpty) return null;
  return (
    <Button
      component="a"
      href={urlOf(documents.bulkDownload, { query: { ...(ids ? { ids } : filters), language } })}
      download
      size="xs"
      variant="default"
      leftSection={<IconFileZip size={16} />}
      onClick={start}
    >
      {t(ids ? 'zipSelected' : 'zipAll')}
    </Button>
  );
}
