import { Anchor } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation, useNavigate, useSearchParams, type LinkProps } from 'react-router-dom';
import { hasCode, messageOf } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { openDialog, openDialogs } from '../../ui/dialog/dialogs';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { texts } from './texts';

const DocumentView = lazy(() => import('./document-view'));

const PARAM = 'document';
const FROM_LIST = 'from-list';

export function useDocumentLink(
  id: string,
): Pick<LinkProps, 'to' | 'state' | 'preventScrollReset'> {
  const search = new URLSearchParams(useLocation().search);
  search.set(PARAM, id);
  return { to: `?${search}`, state: FROM_LIST, preventScrollReset: true };
}

export function DocumentLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} inherit {...useDocumentLink(id)}>
      {children}
    </Anchor>
  );
}

/**
 * Shows the document that the address names. So the link in a mail opens it, and a phone's back
 * button closes it.
 */
export function LinkedDocument(): ReactNode {
  const t = useTexts(texts);
  const [search, setSearch] = useSearchParams();
  const navigate = useNavigate();
  const isFromList = useLocation().state === FROM_LIST;
  const id = search.get(PARAM) ?? '';
  const { data, error } = useApi(documents.get, { params: { id } }, { enabled: id !== '' });
  const isGone = hasCode(error, 'not_found');
  const title = isGone ? undefined : data?.name;

  const leave = useRef<() => void>();
  useEffect(() => {
    leave.current = (): void => {
      if (isFromList) return navigate(-1);
      const rest = new URLSearchParams(search);
      rest.delete(PARAM);
      setSearch(rest, { replace: true, preventScrollReset: true });
    };
  });

  useEffect(() => {
    if (title === undefined) return undefined;
    let isNamed = true;
    openDialog({
      title,
      wide: 'page',
      render: () => (
        <Suspense fallback={<Spinner />}>
          <DocumentView id={id} />
        </Suspense>
      ),
      onClose: () => isNamed && leave.current?.(),
    });
    const dialog = openDialogs().at(-1);
    return (): void => {
      isNamed = false;
      dialog?.close();
    };
  }, [id, title]);

  if (isGone) return <Notice tone="warning">{t('gone')}</Notice>;
  return error && !data && <Notice tone="danger">{messageOf(error)}</Notice>;
}
