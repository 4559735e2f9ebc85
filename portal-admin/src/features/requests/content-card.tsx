import { Anchor } from '@mantine/core';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { headlineOf } from '@mihenk/shared/request-text';
import { REQUEST_KINDS } from '@mihenk/shared/requests';
import { recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Facts } from '../../ui/facts';
import classes from './requests.module.css';
import { texts } from './texts';

type Fact = [label: string, value: ReactNode];

/** What the sender wrote. */
export function ContentCard({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const format = useFormat();
  const { topic, message } = headlineOf(request, language);
  const typed = (text: string | null): ReactNode =>
    text && (
      <span className={classes.text} lang={request.language}>
        {text}
      </span>
    );

  function facts(): Fact[] {
    switch (request.kind) {
      case 'quote':
        return [
          [t('services'), topic],
          [t('projectDescription'), typed(message)],
          [t('additionalNotes'), typed(request.additionalNotes)],
        ];
      case 'contact':
        return [
          [t('topic'), topic],
          [t('message'), typed(message)],
        ];
      case 'visit':
        return [
          [t('site'), request.siteName],
          [
            t('project'),
            request.projectId && (
              <Anchor component={Link} to={recordPath('projects', request.projectId)}>
                {request.projectName}
              </Anchor>
            ),
          ],
          [
            t('toInspect'),
            request.equipment?.length && t('items', { count: request.equipment.length }),
          ],
          [t('wishedDate'), request.wishedDate && format.day(request.wishedDate)],
          [t('message'), typed(message)],
        ];
    }
  }

  return (
    <Card title={REQUEST_KINDS[request.kind][language]}>
      <Facts facts={facts()} />
    </Card>
  );
}
