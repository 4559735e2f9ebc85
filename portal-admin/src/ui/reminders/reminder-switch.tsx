import { Switch, Text } from '@mantine/core';
import { reminderChoice } from '@mihenk/shared/contracts/reminders';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Loaded } from '../loaded';
import { notify, notifyFailure } from '../notify';
import { texts } from './texts';

export function ReminderSwitch(): ReactNode {
  const t = useTexts(texts);
  const choice = useApi(reminderChoice.get);
  const change = useMutation({
    // One after another, so that the last press is the one that stands.
    scope: { id: 'reminders' },
    mutationFn: (enabled: boolean) => send(reminderChoice.set, { body: { enabled } }),
    onSuccess: ({ enabled }) => notify(t(enabled ? 'on' : 'off')),
    onError: notifyFailure,
  });
  return (
    <div>
      <Loaded query={choice}>
        {({ enabled }) => (
          <Switch
            label={t('label')}
            checked={change.isPending ? change.variables : enabled}
            onChange={({ target }) => change.mutate(target.checked)}
          />
        )}
      </Loaded>
      <Text size="xs" c="dimmed" mt="xs">
        {t('description')}
      </Text>
    </div>
  );
}
