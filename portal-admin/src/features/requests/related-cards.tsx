import { Anchor } from '@mantine/core';
import { requestConversion } from '@mihenk/shared/contracts/conversion';
import { requests, type InboxRequest } from '@mihenk/shared/contracts/requests';
import { headlineOf } from '@mihenk/shared/request-text';
import { ADMIN, recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Facts } from '../../ui/facts';
import { TwoLines } from '../../ui/list/data-table';
import classes from './requests.module.css';
import { StateBadge } from './state-badge';
import { texts } from './texts';

const OTHERS_SHOWN = 5;

export function ResultCard({ id }: { id: string }): ReactNode {
  const t = useTexts(texts);
  const made = useApi(requestConversion.get, { params: { id } }).data?.conversion;
  if (!made) return null;
  const link = (to: string, text: string): ReactNode => (
    <Anchor component={Link} to={to}>
      {text}
    </Anchor>
  );
  return (
    <Card title={t('result')}>
      <Facts
        facts={[
          [
            t('organization'),
            link(recordPath('organizations', made.organizationId), made.organizationName),
          ],
          [
            t('project'),
            link(
              recordPath('projects', made.projectId),
              `${made.projectCode} · ${made.projectName}`,
            ),
          ],
          [t('job'), link(`${ADMIN.jobs}?job=${made.jobId}`, made.jobTitle)],
        ]}
      />
    </Card>
  );
}

export function OthersCard({ request: { id, email } }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const format = useFormat();
  const found = useApi(requests.list, { query: { email, pageSize: OTHERS_SHOWN + 1 } }).data;
  const others = found?.items.filter((other) => other.id !== id).slice(0, OTHERS_SHOWN) ?? [];
  if (!found || others.length === 0) return null;
  return (
    <Card title={t('others')} flush>
      <ul className={classes.others}>
        {others.map((other) => (
          <li key={other.id}>
            <TwoLines below={`${other.reference} · ${format.date(other.createdAt)}`}>
              <Anchor component={Link} to={recordPath('requests', other.id)} lineClamp={1}>
                {headlineOf(other, language).topic}
              </Anchor>
            </TwoLines>
            <StateBadge state={other.state} />
          </li>
        ))}
        {found.total > found.items.length && (
          <li>
            <Anchor component={Link} to={`${ADMIN.requests}?q=${encodeURIComponent(email)}`}>
              {t('allOthers', { count: found.total })}
            </Anchor>
          </li>
        )}
      </ul>
    </Card>
  );
}
