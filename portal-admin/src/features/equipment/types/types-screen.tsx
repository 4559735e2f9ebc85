import { Text } from '@mantine/core';
import { equipmentTypes, type EquipmentType } from '@mihenk/shared/contracts/equipment-types';
import { ADMIN } from '@mihenk/shared/urls';
import { IconCategory, IconCrane } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { send } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { CreateButton } from '../../../ui/create-button';
import { SearchBox } from '../../../ui/list/filters';
import { ListView } from '../../../ui/list/list-view';
import { useRecordActions } from '../../../ui/list/record-actions';
import { RowMenu } from '../../../ui/list/row-menu';
import { useList } from '../../../ui/list/use-list';
import { Page } from '../../../ui/page';
import { texts } from './texts';
import { TypeForm } from './type-form';

function TypeMenu({ type }: { type: EquipmentType }): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const { editing, deleting } = useRecordActions();
  const edit = editing({
    title: t('editTitle'),
    render: (close) => <TypeForm type={type} onDone={close} />,
  });
  const showItems = (): void => navigate(`${ADMIN.equipment}?typeId=${type.id}`);
  const remove = deleting({
    title: t('deleteTitle'),
    text: t('deleteText', { name: type.name }),
    run: () => send(equipmentTypes.remove, { params: { id: type.id } }),
    done: t('deleted'),
  });
  return (
    <RowMenu
      name={type.name}
      actions={[edit, { label: t('items'), icon: IconCrane, run: showItems }, remove]}
    />
  );
}

export default function TypesScreen(): ReactNode {
  const t = useTexts(texts);
  const list = useList(equipmentTypes.list);
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={<CreateButton title={t('new')} render={(close) => <TypeForm onDone={close} />} />}
    >
      <ListView
        list={list}
        label={t('title')}
        filters={<SearchBox list={list} placeholder={t('search')} />}
        empty={{ icon: IconCategory, title: t('none') }}
        columns={[
          { header: t('name'), cell: ({ name }) => <span lang="tr">{name}</span> },
          { header: t('nameEn'), cell: ({ nameEn }) => nameEn && <span lang="en">{nameEn}</span> },
          {
            header: t('interval'),
            compact: true,
            cell: ({ intervalMonths: count }) =>
              count ? t('months', { count }) : <Text c="dimmed">{t('noInterval')}</Text>,
          },
        ]}
        actions={(type) => <TypeMenu type={type} />}
      />
    </Page>
  );
}
