import { Button } from '@mantine/core';
import { equipment } from '@mihenk/shared/contracts/equipment';
import { ADMIN } from '@mihenk/shared/urls';
import { IconQrcode, IconTableImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { ExportMenu } from '../../ui/export-menu';
import { useFilters } from '../../ui/list/use-list';
import { ItemForm } from './item-form';
import { labelsPath } from './labels/labels-path';
import { texts } from './texts';

/** Each acts on what the register's filters find. */
export function RegisterActions({ fixed }: { fixed?: { organizationId: string } }): ReactNode {
  const t = useTexts(texts);
  const filters: Record<string, string> = { ...useFilters(equipment.export).filters, ...fixed };
  const { organizationId, siteId } = filters;
  return (
    <>
      <Button
        component={Link}
        to={{
          pathname: ADMIN.import,
          search: organizationId && String(new URLSearchParams({ organizationId })),
        }}
        variant="default"
        leftSection={<IconTableImport size={16} />}
      >
        {t('import')}
      </Button>
      <ExportMenu label={t('export')} contract={equipment.export} filters={filters} />
      <Button
        component={Link}
        to={labelsPath(filters)}
        variant="default"
        leftSection={<IconQrcode size={16} />}
      >
        {t('labelsOfAll')}
      </Button>
      <CreateButton
        title={t('new')}
        wide
        render={(close) => <ItemForm preset={{ organizationId, siteId }} onDone={close} />}
      />
    </>
  );
}
