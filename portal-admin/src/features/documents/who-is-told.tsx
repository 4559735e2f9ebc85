import { documents, type DocumentReaders } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { texts } from './texts';

const MOST_NAMED = 8;

interface WhoIsToldProps {
  ids: string[];
  step: 'release' | 'withdraw';
}

function named(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`+${rest}`] : [])].join(', ');
}

function Audience({
  step,
  answer: { mail, readers, unread },
}: Pick<WhoIsToldProps, 'step'> & { answer: DocumentReaders }): ReactNode {
  const t = useTexts(texts);
  const people = named(readers.map((each) => `${each.fullName} (${each.organizationName})`));
  const names = named(unread.map((each) => `“${each.name}” (${each.organizationName})`));
  return (
    <>
      {readers.length > 0 && (
        <Notice tone={mail === 'sent' ? 'info' : 'warning'}>{t(`told.${mail}`, { people })}</Notice>
      )}
      {unread.length > 0 && <Notice tone="warning">{t(`told.nobody.${step}`, { names })}</Notice>}
    </>
  );
}

/** Says who will really hear of a release or a withdrawal, and why not if nobody will. */
export function WhoIsTold({ ids, step }: WhoIsToldProps): ReactNode {
  const query = useApi(documents.readers, { query: { ids: ids.join(), step } }, { gcTime: 0 });
  return <Loaded query={query}>{(answer) => <Audience step={step} answer={answer} />}</Loaded>;
}
