import { Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useSiteIdentity } from '../api/site-identity';

export function usePageTitle(title: string): void {
  const name = useSiteIdentity()?.name;
  useDocumentTitle(name ? `${title} · ${name}` : title);
}

interface PageProps {
  title: string;
  /** For the browser's tab, where the heading would not do. */
  tabTitle?: string;
  description?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, tabTitle, description, actions, children }: PageProps): ReactNode {
  usePageTitle(tabTitle ?? title);
  return (
    <Stack gap="lg">
      <Group justify="space-between" align="flex-start" gap="sm">
        <Stack gap={4} miw={0}>
          <Title>{title}</Title>
          {description && <Text c="dimmed">{description}</Text>}
        </Stack>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
