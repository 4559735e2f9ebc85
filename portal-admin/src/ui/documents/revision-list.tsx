import { Anchor, Group, Stack, Text } from '@mantine/core';
import { documents, type Document, type Revision } from '@mihenk/shared/contracts/documents';
import { localizedPath } from '@mihenk/shared/urls';
import { groupedCode, verificationPath } from '@mihenk/shared/verification-code';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import { ListFrame } from '../list/list-view';
import { useList } from '../list/use-list';
import classes from './documents.module.css';
import { DownloadLink, OpenLink } from './file-links';
import { texts } from './texts';

const TONES = {
  draft: 'warning',
  valid: 'success',
  superseded: 'neutral',
  withdrawn: 'danger',
} as const;

interface RevisionListProps {
  document: Document;
  actions?: (revision: Revision) => ReactNode;
}

function Entry({
  document,
  revision,
  actions,
}: RevisionListProps & { revision: Revision }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useFormat();
  const { state, reason, withdrawalReason, releasedAt, verificationCode } = revision;
  const title = t('revision', { revision: revision.revision });
  const file = { ...revision, id: document.id, name: `${document.name} (${title})` };
  const by = releasedAt ? revision.releasedByName : revision.uploadedByName;
  return (
    <li>
      <Stack gap={2} miw={0} flex={1}>
        <Group gap="xs">
          <Text fw={600}>{title}</Text>
          <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
        </Group>
        <Text size="xs" c="dimmed">
          {[dateTime(releasedAt ?? revision.createdAt), by].filter(Boolean).join(' · ')}
        </Text>
        {reason && <Text className={classes.typed}>{t('reason', { reason })}</Text>}
        {withdrawalReason && (
          <Text className={classes.typed}>
            {t('withdrawalReason', { reason: withdrawalReason })}
          </Text>
        )}
        {releasedAt && (
          <Anchor
            href={localizedPath(verificationPath(verificationCode), language)}
            target="_blank"
            size="xs"
            title={t('verify')}
            py={2}
            w="fit-content"
          >
            {groupedCode(verificationCode)}
          </Anchor>
        )}
      </Stack>
      {actions?.(revision)}
      <OpenLink file={file} iconOnly />
      <DownloadLink file={file} iconOnly />
    </li>
  );
}

export function RevisionList({ document, actions }: RevisionListProps): ReactNode {
  const t = useTexts(texts);
  const list = useList(documents.revisions, { params: { id: document.id }, inDialog: true });
  return (
    <ListFrame
      list={list}
      title={t('revisions')}
      empty={{ icon: IconHistory, title: t('noResults') }}
    >
      {(revisions) => (
        <ul className={classes.revisions}>
          {revisions.map((revision) => (
            <Entry
              key={revision.revision}
              document={document}
              revision={revision}
              actions={actions}
            />
          ))}
        </ul>
      )}
    </ListFrame>
  );
}
