import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useFormat } from '../locales/format';
import { Badge } from './badge';

interface Tab {
  value: string;
  label: string;
  count?: number;
  content: ReactNode;
}

/** Tabs whose choice lives in the URL. The search carries over; a tab's other filters do not. */
export function UrlTabs({ tabs, initial }: { tabs: Tab[]; initial: string }): ReactNode {
  const { number } = useFormat();
  const [search, setSearch] = useSearchParams();
  const chosen = tabs.find(({ value }) => value === search.get('tab'))?.value ?? initial;
  const q = search.get('q');
  return (
    <Tabs
      value={chosen}
      keepMounted={false}
      onChange={(tab) =>
        setSearch({ tab: tab ?? initial, ...(q && { q }) }, { preventScrollReset: true })
      }
    >
      <Tabs.List mb="md" style={{ flexWrap: 'nowrap' }}>
        {tabs.map(({ value, label, count }) => (
          <Tabs.Tab
            key={value}
            value={value}
            px="sm"
            style={{ whiteSpace: 'normal' }}
            rightSection={count !== undefined && <Badge>{number(count)}</Badge>}
          >
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ value, content }) => (
        <Tabs.Panel key={value} value={value}>
          {content}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
