import type { Colleague } from '@mihenk/shared/contracts/colleagues';
import type { ReactNode } from 'react';
import { useUser } from '../api/session';
import { useTexts } from '../locales/use-texts';
import { Badge } from './badge';
import { TwoLines } from './list/data-table';

export function Person({ person }: { person: Colleague }): ReactNode {
  const t = useTexts();
  const user = useUser();
  return (
    <TwoLines below={person.email}>
      <span>{person.fullName}</span>
      {person.isLead && <Badge tone="info">{t('lead')}</Badge>}
      {person.id === user.id && <Badge>{t('you')}</Badge>}
    </TwoLines>
  );
}

export function AccountState({ person }: { person: Colleague }): ReactNode {
  const t = useTexts();
  if (!person.isActive) return <Badge>{t('inactive')}</Badge>;
  return person.isInvited ? (
    <Badge tone="warning">{t('invited')}</Badge>
  ) : (
    <Badge tone="success">{t('active')}</Badge>
  );
}
