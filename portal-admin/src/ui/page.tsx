import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { APP } from '@mihenk/shared/urls';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSiteIdentity } from '../api/site-identity';
import { useTexts } from '../locales/use-texts';

export function usePageTitle(title: string): void {
  const name = useSiteIdentity()?.name;
  useDocumentTitle(name ? `${title} · ${name}` : title);
}

interface BackLinkProps {
  to?: string;
  label?: string;
}

interface PageProps {
  title: string;
  /** For the browser's tab, where the heading would not do. */
  tabTitle?: string;
  description?: string;
  actions?: ReactNode;
  /** Adds a link back to the dashboard, or to the list that a record's page belongs to. */
  back?: boolean | BackLinkProps;
  /** Its one card takes the rest of the window's height. */
  fill?: boolean;
  children: ReactNode;
}

function BackLink({ to = APP.admin, label }: BackLinkProps): ReactNode {
  const t = useTexts();
  return (
    <Anchor component={Link} to={to} size="xs" mt={-12} mb={-14} w="fit-content">
      <Group gap={4} mih={24}>
        <IconArrowLeft size={14} />
        {label ?? t('back')}
      </Group>
    </Anchor>
  );
}

export function Page(props: PageProps): ReactNode {
  const { title, tabTitle, description, actions, back, fill, children } = props;
  usePageTitle(tabTitle ?? title);
  return (
    <Stack gap="lg" data-fill={fill}>
      {back && <BackLink {...(back !== true && back)} />}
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
