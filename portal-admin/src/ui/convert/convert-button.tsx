import { Button, type ButtonProps } from '@mantine/core';
import { chatConversion, requestConversion } from '@mihenk/shared/contracts/conversion';
import { recordPath } from '@mihenk/shared/urls';
import { IconBriefcase } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useCan } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../dialog/dialogs';
import { Convert } from './convert-form';
import { texts } from './texts';

type Source = { requestId: string; chatId?: never } | { chatId: string; requestId?: never };

/** Converts a request or a chat into a job, and from then on leads to its project. */
export function ConvertButton({ requestId, chatId, ...look }: Source & ButtonProps): ReactNode {
  const t = useTexts(texts);
  const allowed = useCan('requests.manage');
  const routes = requestId ? requestConversion : chatConversion;
  const id = requestId ?? chatId ?? '';
  const made = useApi(routes.get, { params: { id } }, { enabled: allowed });
  if (!allowed || made.isPending) return null;

  const icon = <IconBriefcase size={16} />;
  const conversion = made.data?.conversion;
  if (conversion) {
    const to = recordPath('projects', conversion.projectId);
    return (
      <Button {...look} component={Link} to={to} variant="default" leftSection={icon}>
        {t('openProject', { code: conversion.projectCode })}
      </Button>
    );
  }
  const open = (): void =>
    openDialog({
      title: t('convert'),
      wide: true,
      render: (close) => <Convert routes={routes} id={id} onDone={close} />,
    });
  return (
    <Button {...look} leftSection={icon} onClick={open}>
      {t('convert')}
    </Button>
  );
}
