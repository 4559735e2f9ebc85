import { Group, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import classes from './card.module.css';

interface CardProps {
  title?: string;
  description?: string;
  aside?: ReactNode;
  /** For tables and lists of rows, which run from edge to edge. */
  flush?: boolean;
  children: ReactNode;
}

export function Card({ title, description, aside, flush, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section className={classes.card} aria-labelledby={title && titleId}>
      {title && (
        <div className={classes.head}>
          <Group justify="space-between" gap="xs">
            <Title order={2} id={titleId}>
              {title}
            </Title>
            {aside}
          </Group>
          {description && (
            <Text c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </div>
      )}
      {flush ? children : <div className={classes.body}>{children}</div>}
    </section>
  );
}
