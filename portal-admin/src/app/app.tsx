import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RouterProvider } from 'react-router-dom';
import { queryClient } from '../api/queries';
import { router } from './router';
import { cssVariables, theme } from './theme';

export function App(): ReactNode {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} future={{ v7_startTransition: false }} />
      </QueryClientProvider>
      <Notifications limit={3} transitionDuration={0} />
    </MantineProvider>
  );
}
