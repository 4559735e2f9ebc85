import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { REQUEST_STATES } from '@mihenk/shared/requests';
import type { ReactNode } from 'react';
import { useLanguage } from '../../locales/use-texts';
import { Badge, type Tone } from '../../ui/badge';

const TONES: Record<InboxRequest['state'], Tone> = {
  new: 'info',
  'in-progress': 'warning',
  quoted: 'warning',
  won: 'success',
  lost: 'neutral',
  spam: 'neutral',
};

export function StateBadge({ state }: Pick<InboxRequest, 'state'>): ReactNode {
  return <Badge tone={TONES[state]}>{REQUEST_STATES[state][useLanguage()]}</Badge>;
}
