import { Anchor, List, Text } from '@mantine/core';
import { remainingSamples } from '@mihenk/shared/contracts/content';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { editPath } from '../../ui/content/paths';
import { texts } from './texts';

export function SamplesCard(): ReactNode {
  const t = useTexts(texts);
  const samples = useApi(remainingSamples).data;
  if (!samples?.total) return null;
  return (
    <Card title={t('samples')}>
      <Text>{t('samplesText', { count: samples.total })}</Text>
      <details>
        <Text component="summary" c="blue" pt="xs" style={{ cursor: 'pointer' }}>
          {t('whichSamples')}
        </Text>
        <List size="sm" mt="xs" spacing={6} listStyleType="disc" lang="tr">
          {samples.items.map(({ list, id, title }) => (
            <List.Item key={`${list} ${id}`}>
              <Anchor component={Link} to={editPath(list, id)}>
                {title}
              </Anchor>
            </List.Item>
          ))}
        </List>
      </details>
    </Card>
  );
}
