import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Register } from './register';
import { RegisterActions } from './register-actions';

export function OrganizationRegister({ organizationId }: { organizationId: string }): ReactNode {
  return (
    <Stack gap="lg">
      <Group gap="xs" justify="flex-end">
        <RegisterActions fixed={{ organizationId }} />
      </Group>
      <Register fixed={{ organizationId }} />
    </Stack>
  );
}
