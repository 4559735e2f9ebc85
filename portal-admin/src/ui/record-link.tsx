import { Anchor } from '@mantine/core';
import { recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface RecordLinkProps {
  list: Parameters<typeof recordPath>[0];
  id: string;
  children: ReactNode;
}

export function RecordLink({ list, id, children }: RecordLinkProps): ReactNode {
  return (
    <Anchor component={Link} to={recordPath(list, id)} inherit>
      {children}
    </Anchor>
  );
}
