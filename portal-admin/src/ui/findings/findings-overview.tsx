import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import { SEVERITIES, type FindingState } from '@mihenk/shared/findings';
import { IconClipboardCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Figures } from '../figures';
import { FilterSelect, SearchBox } from '../list/filters';
import { ListFrame } from '../list/list-view';
import { useFilterLink } from '../list/use-filter-link';
import type { List } from '../list/use-list';
import { Notice } from '../notice';
import { STATE_TONES } from './finding-list';
import { texts } from './texts';

type Name = 'id' | 'organizationId' | 'documentId' | 'equipmentId' | 'state' | 'severity';

interface OverviewProps {
  list: List<Finding, Name>;
  /** The figures, in their order, each in the words of this side. */
  states: [state: FindingState | 'overdue', label: string][];
  emptyText: string;
  moreFilters?: ReactNode;
  children: (items: Finding[]) => ReactNode;
}

/** The body of a screen of findings: figures that filter, and the list. */
export function FindingsOverview(props: OverviewProps): ReactNode {
  const { list, states, emptyText, moreFilters, children } = props;
  const t = useTexts(texts);
  const language = useLanguage();
  const linkTo = useFilterLink();
  const { id, organizationId, documentId, equipmentId, state: chosen } = list.filters;
  const counts = useApi(findings.counts, { query: { organizationId, documentId, equipmentId } });
  const everything = linkTo({ id: undefined, documentId: undefined, equipmentId: undefined });
  return (
    <>
      <Figures
        figures={states.map(([state, label]) => ({
          label,
          value: counts.data?.[state],
          tone: state === 'closed' ? undefined : STATE_TONES[state],
          isCurrent: state === chosen,
          to: linkTo({ id: undefined, state: state === chosen ? undefined : state }),
        }))}
      />
      {(id ?? documentId ?? equipmentId) && (
        <Notice tone="info">
          {t('narrowed')} <Link to={everything}>{t('showAll')}</Link>
        </Notice>
      )}
      <ListFrame
        list={list}
        filters={
          <>
            <SearchBox list={list} placeholder={t('search')} />
            {moreFilters}
            <FilterSelect
              list={list}
              name="severity"
              label={t('severity')}
              all={t('allSeverities')}
              options={Object.entries(SEVERITIES).map(([value, label]) => ({
                value,
                label: label[language],
              }))}
            />
          </>
        }
        empty={{ icon: IconClipboardCheck, title: t('none'), text: emptyText }}
      >
        {children}
      </ListFrame>
    </>
  );
}
