import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { useTexts } from '../locales/use-texts';
import { Message } from './message';
import { Spinner } from './spinner';

export function LoadFailed({ query }: { query: UseQueryResult }): ReactNode {
  const t = useTexts();
  return (
    <div role="alert">
      <Message icon={IconAlertTriangle} title={t('loadFailed')} text={messageOf(query.error)}>
        <Button variant="default" onClick={() => void query.refetch()}>
          {t('retry')}
        </Button>
      </Message>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query. What was loaded once stays through a failed refresh. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <LoadFailed query={query} /> : <Spinner />;
}
