import { Anchor, Button, Group, Stack } from '@mantine/core';
import { labels } from '@mihenk/shared/contracts/labels';
import { localizedPath } from '@mihenk/shared/urls';
import { verificationPath } from '@mihenk/shared/verification-code';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../../api/queries';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loaded';
import { texts } from '../texts';
import { labelsPath } from './labels-path';
import classes from './labels.module.css';
import { Sticker } from './sticker';

export function LabelCard({ equipmentId: ids }: { equipmentId: string }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const query = useApi(labels, { query: { ids } });
  return (
    <Card title={t('label')}>
      <Loaded query={query}>
        {({ items: [label] }) =>
          label && (
            <Stack gap="sm">
              <div className={classes.single}>
                <div className={classes.place}>
                  <Sticker label={label} />
                </div>
              </div>
              <Group justify="space-between" gap="xs">
                <Button
                  component={Link}
                  to={labelsPath({ ids })}
                  size="xs"
                  variant="default"
                  leftSection={<IconPrinter size={16} />}
                >
                  {t('printLabel')}
                </Button>
                <Anchor href={localizedPath(verificationPath(label.code), language)} size="xs">
                  {t('scanPage')}
                </Anchor>
              </Group>
            </Stack>
          )
        }
      </Loaded>
    </Card>
  );
}
