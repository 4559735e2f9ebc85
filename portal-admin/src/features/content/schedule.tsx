import { Text, TextInput } from '@mantine/core';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { schedules, type Schedule } from '@mihenk/shared/contracts/schedule';
import { clockIn, instantOfClock } from '@mihenk/shared/dates';
import type { FocusEvent, KeyboardEvent, ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useTimeZone } from '../../api/session';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { notify } from '../../ui/notify';
import { texts } from './texts';

const TIMES = ['publishAt', 'unpublishAt'] as const;

function ScheduleForm({ schedule, onDone }: { schedule: Schedule; onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const zone = useTimeZone();
  const clockOf = (instant: string | null): string =>
    instant ? clockIn(zone, new Date(instant)) : '';
  // What is no time at all goes on as typed, for the contract to refuse.
  const instantOf = (typed: string): string | null =>
    typed ? (instantOfClock(zone, typed)?.toISOString() ?? typed) : null;
  const form = useApiForm({
    schema: schedules.set.body,
    initialValues: {
      publishAt: clockOf(schedule.publishAt),
      unpublishAt: clockOf(schedule.unpublishAt),
      // An input with a date but no time has an empty value, which would cancel in silence.
      unfinished: { publishAt: false, unpublishAt: false },
    },
    needs: ({ unfinished }) => TIMES.map((name) => unfinished[name] && name),
    toInput: (values) => Object.fromEntries(TIMES.map((name) => [name, instantOf(values[name])])),
    submit: async (body) => {
      await send(schedules.set, { params: { id: schedule.id }, body });
      onDone();
      notify(t('saved'));
    },
  });

  return (
    <DialogForm form={form} action={t('save')}>
      {TIMES.map((name) => {
        const check = (
          event: FocusEvent<HTMLInputElement> | KeyboardEvent<HTMLInputElement>,
        ): void => form.setFieldValue(`unfinished.${name}`, event.currentTarget.validity.badInput);
        const { error, ...input } = form.getInputProps(name);
        return (
          <TextInput
            key={name}
            type="datetime-local"
            label={t(name)}
            {...input}
            error={error && form.values.unfinished[name] ? t('unfinishedTime') : error}
            onKeyUp={check}
            onBlur={check}
          />
        );
      })}
      <Text size="xs" c="dimmed">
        {t('scheduleHint', { zone })}
      </Text>
    </DialogForm>
  );
}

export function ScheduleEditor({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  return (
    <Loaded query={useApi(schedules.get, { params: { id } }, { gcTime: 0 })}>
      {(schedule) => <ScheduleForm schedule={schedule} onDone={onDone} />}
    </Loaded>
  );
}

/** For a row of a list. Every row shares the one read of the soonest schedules. */
export function useScheduleBadges(): (id: string) => ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const waiting = useApi(schedules.list, { query: { pageSize: MAX_PAGE_SIZE } }).data?.items;
  return (id) => {
    const { publishAt, unpublishAt } = waiting?.find((schedule) => schedule.id === id) ?? {};
    return (
      <>
        {publishAt && <Badge tone="info">{t('willPublish', { time: dateTime(publishAt) })}</Badge>}
        {unpublishAt && (
          <Badge tone="info">{t('willUnpublish', { time: dateTime(unpublishAt) })}</Badge>
        )}
      </>
    );
  };
}
