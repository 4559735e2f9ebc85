import { Group, Stack } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DownloadLink, OpenLink } from '../../ui/documents/file-links';
import { Preview } from '../../ui/documents/preview';
import { RevisionList } from '../../ui/documents/revision-list';
import { useDocumentFacts } from '../../ui/documents/use-document-facts';
import { Facts } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';
import classes from './portal.module.css';
import { texts } from './texts';

function Shown({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const facts = useDocumentFacts(document);
  const { projectId, projectCode, projectName } = document;
  return (
    <div className={classes.view}>
      <Group gap="xs" grow preventGrowOverflow={false}>
        <OpenLink file={document} />
        <DownloadLink file={document} />
      </Group>
      <Preview file={document} />
      <Stack>
        <Facts facts={[[t('project'), projectId && `${projectCode} · ${projectName}`], ...facts]} />
        <RevisionList document={document} />
      </Stack>
    </div>
  );
}

export default function DocumentView({ id }: { id: string }): ReactNode {
  const query = useApi(documents.get, { params: { id } }, { refetchOnMount: false });
  return <Loaded query={query}>{(document) => <Shown document={document} />}</Loaded>;
}
