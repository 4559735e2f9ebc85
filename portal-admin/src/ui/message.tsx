import { Box, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePageTitle } from './page';

export interface MessageProps {
  icon: TablerIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}

/** Stands where content would: an empty list, or one that failed to load. */
export function Message({
  icon: Icon,
  title,
  text,
  children,
  asHeading,
}: MessageProps & { asHeading?: boolean }): ReactNode {
  return (
    <Stack align="center" ta="center" gap={6} px="md" py={48}>
      <ThemeIcon size={44} radius="xl" color="gray.1" c="gray.6" mb={6}>
        <Icon size={22} stroke={1.6} />
      </ThemeIcon>
      {asHeading ? <Title>{title}</Title> : <Text fw={600}>{title}</Text>}
      {text && (
        <Text c="dimmed" maw={440}>
          {text}
        </Text>
      )}
      {children && <Box mt="sm">{children}</Box>}
    </Stack>
  );
}

/** A message that is the whole screen. */
export function MessageScreen(props: MessageProps): ReactNode {
  usePageTitle(props.title);
  return (
    <Box pt="10vh">
      <Message {...props} asHeading />
    </Box>
  );
}
