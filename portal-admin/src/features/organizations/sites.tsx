import { sites, type Site } from '@mihenk/shared/contracts/sites';
import { IconMapPin } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { AddButton } from '../../ui/add-button';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useRecordActions } from '../../ui/list/record-actions';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { SiteForm } from '../../ui/sites/site-form';
import { cardOf, type Owner } from './card-list';
import { texts } from './texts';

function SiteMenu({ site }: { site: Site }): ReactNode {
  const t = useTexts(texts);
  const { editing, deleting } = useRecordActions();
  const edit = editing({
    title: t('editSite'),
    render: (close) => <SiteForm organizationId={site.organizationId} site={site} onDone={close} />,
  });
  const remove = deleting({
    title: t('deleteSite'),
    text: t('deleteSiteText', { name: site.name }),
    run: () => send(sites.remove, { params: { id: site.id } }),
    done: t('siteDeleted'),
  });
  return <RowMenu name={site.name} actions={[edit, remove]} />;
}

export function Sites({ organizationId }: Owner): ReactNode {
  const t = useTexts(texts);
  const list = useList(sites.list, cardOf(organizationId));
  return (
    <ListView
      list={list}
      label={t('sites')}
      titled
      aside={
        <AddButton
          title={t('newSite')}
          render={(close) => <SiteForm organizationId={organizationId} onDone={close} />}
        />
      }
      empty={{ icon: IconMapPin, title: t('noSites') }}
      columns={[
        {
          header: t('sites'),
          cell: ({ name, address }) => <TwoLines below={address}>{name}</TwoLines>,
        },
      ]}
      actions={(site) => <SiteMenu site={site} />}
    />
  );
}
