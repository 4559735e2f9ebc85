import { Button, Menu } from '@mantine/core';
import type { Contract } from '@mihenk/shared/contracts/contract';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { urlOf } from '../api/client';
import { useLanguage } from '../locales/use-texts';

const FORMATS = { xlsx: 'Excel (XLSX)', csv: 'CSV' };

interface ExportMenuProps {
  label: string;
  /** A route that takes the filters, a `format` and a `language`. */
  contract: Contract;
  filters: object;
}

export function ExportMenu({ label, contract, filters }: ExportMenuProps): ReactNode {
  const language = useLanguage();
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(FORMATS).map(([format, name]) => (
          <Menu.Item
            key={format}
            component="a"
            download
            href={urlOf(contract, { query: { ...filters, format, language } })}
          >
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
