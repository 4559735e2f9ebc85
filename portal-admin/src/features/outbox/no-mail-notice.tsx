import { Box } from '@mantine/core';
import { outbox } from '@mihenk/shared/contracts/outbox';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Notice } from '../../ui/notice';
import { texts } from './texts';

export function NoMailNotice(): ReactNode {
  const t = useTexts(texts);
  const status = useApi(outbox.status).data;
  if (status?.mailConfigured !== false) return null;
  return (
    <Box mb="lg">
      <Notice tone="warning">
        {t('noMail')}{' '}
        {status.waiting > 0 && (
          <Link to={`${ADMIN.outbox}?state=waiting`}>
            {t('seeWaiting', { count: status.waiting })}
          </Link>
        )}
      </Notice>
    </Box>
  );
}
