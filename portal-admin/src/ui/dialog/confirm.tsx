import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { useTexts } from '../../locales/use-texts';
import { Notice } from '../notice';
import { notify } from '../notify';
import { openDialog } from './dialogs';

export interface Confirmation {
  title: string;
  text: string;
  /** Shown below the text. */
  details?: ReactNode;
  /** The label of the button that goes ahead. */
  action: string;
  danger?: boolean;
  run: () => unknown;
  /** The notice once it has worked. */
  done?: string;
  onClose?: () => void;
}

function Question({
  text,
  details,
  action,
  danger,
  run,
  done,
  close,
}: Confirmation & { close: () => void }): ReactNode {
  const t = useTexts();
  const attempt = useMutation({
    mutationFn: () => Promise.resolve(run()),
    onSuccess: () => {
      close();
      if (done) notify(done);
    },
  });
  return (
    <Stack>
      <Text>{text}</Text>
      {details}
      {attempt.isError && <Notice tone="danger">{messageOf(attempt.error)}</Notice>}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" data-autofocus onClick={close}>
          {t('cancel')}
        </Button>
        <Button
          color={danger ? 'red' : undefined}
          loading={attempt.isPending}
          onClick={() => attempt.mutate()}
        >
          {action}
        </Button>
      </Group>
    </Stack>
  );
}

/** Asks before an action. If the action fails, the dialog stays and says why. */
export function confirm(confirmation: Confirmation): void {
  openDialog({
    title: confirmation.title,
    onClose: confirmation.onClose,
    render: (close) => <Question {...confirmation} close={close} />,
  });
}
