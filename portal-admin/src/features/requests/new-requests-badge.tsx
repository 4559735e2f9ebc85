import { requests } from '@mihenk/shared/contracts/requests';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { Badge } from '../../ui/badge';

const POLL_MS = 60_000;

/** For the sidebar, so that a new request is noticed from any screen. */
export function NewRequestsBadge(): ReactNode {
  const { number } = useFormat();
  const count = useApi(requests.counts, {}, { refetchInterval: POLL_MS }).data?.new;
  return count ? <Badge tone="info">{number(count)}</Badge> : null;
}
