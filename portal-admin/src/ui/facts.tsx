import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Labelled values. One with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <Stack component="dl" gap="sm" m={0}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" fw={500}>
              {value}
            </Text>
          </div>
        ))}
    </Stack>
  );
}
