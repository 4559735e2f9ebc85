import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCan } from '../../api/session';
import { unsavedWork } from '../../api/unsaved-work';
import { useTexts } from '../../locales/use-texts';
import { useConfirmDiscard } from '../../ui/form/unsaved-changes';
import { OrganizationSelect } from '../../ui/organization-select';
import { Page } from '../../ui/page';
import { ReportImport } from './reports/report-import';
import { TableImport } from './table/table-import';
import { texts } from './texts';

const TABS = ['equipment', 'organizations', 'reports'] as const;

export default function ImportScreen(): ReactNode {
  const t = useTexts(texts);
  const confirmDiscard = useConfirmDiscard();
  const [search, setSearch] = useSearchParams();
  const mayAddOrganizations = useCan('organizations.manage');
  const tabs = TABS.filter((name) => name !== 'organizations' || mayAddOrganizations);
  const tab = tabs.find((name) => name === search.get('tab')) ?? 'equipment';
  const organizationId = search.get('organizationId') ?? '';

  function choose(choice: { tab?: string; organizationId?: string }): void {
    const chosen = Object.entries({ tab, organizationId, ...choice }).filter(([, value]) => value);
    const go = (): void => setSearch(chosen, { preventScrollReset: true });
    if (unsavedWork.size > 0) confirmDiscard(go);
    else go();
  }

  const organization = (
    <OrganizationSelect
      maw={420}
      placeholder={t('chooseOrganization')}
      value={organizationId}
      onChange={(id) => choose({ organizationId: id })}
    />
  );

  return (
    <Page title={t('title')} description={t('description')}>
      <Tabs
        value={tab}
        keepMounted={false}
        onChange={(name) => name && name !== tab && choose({ tab: name })}
      >
        <Tabs.List mb="md">
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name} px="sm">
              {t(`tab.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="equipment">
          <TableImport kind="equipment" organizationId={organizationId}>
            {organization}
          </TableImport>
        </Tabs.Panel>
        {mayAddOrganizations && (
          <Tabs.Panel value="organizations">
            <TableImport kind="organizations" />
          </Tabs.Panel>
        )}
        <Tabs.Panel value="reports">
          <ReportImport key={organizationId} organizationId={organizationId}>
            {organization}
          </ReportImport>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
