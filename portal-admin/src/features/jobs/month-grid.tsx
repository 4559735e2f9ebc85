import { Stack, Text, VisuallyHidden } from '@mantine/core';
import type { JobCalendar } from '@mihenk/shared/contracts/jobs';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import classes from './calendar.module.css';
import { Legend, useJobMark } from './job-marks';
import { dayAfterKey, monthOf, nameOf, weeksOf } from './month';
import { texts } from './texts';
import { useOpenJob } from './use-open-job';

/** Shortcuts for the mouse. The keyboard reaches the same jobs by opening their day. */
function Entries({ jobs, total }: JobCalendar['days'][number]): ReactNode {
  const t = useTexts(texts);
  const markOf = useJobMark();
  const openJob = useOpenJob();
  return (
    <>
      {jobs.map(({ id, title, state, isOverdue, organizationName }) => {
        const { icon, tone, label } = markOf(isOverdue ? 'overdue' : state);
        return (
          <button
            key={id}
            type="button"
            tabIndex={-1}
            className={classes.entry}
            data-tone={tone}
            data-state={state}
            title={`${title}, ${organizationName} (${label})`}
            onClick={() => openJob(id)}
          >
            <strong>
              {icon}
              {title}
            </strong>{' '}
            <small>{organizationName}</small>
            <VisuallyHidden>, {label}</VisuallyHidden>
          </button>
        );
      })}
      {total > jobs.length && (
        <div className={classes.more}>{t('more', { count: total - jobs.length })}</div>
      )}
    </>
  );
}

interface MonthGridProps extends JobCalendar {
  onMonth: (month: string) => void;
  onDay: (day: string) => void;
}

/** One stop for Tab. Within it the arrow keys move, also on into the next month. */
export function MonthGrid({ month, today, days, onMonth, onDay }: MonthGridProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const hintId = useId();
  const weeks = weeksOf(month);
  const [cursor, setCursor] = useState(today);
  const stop = [cursor, today].find((day) => monthOf(day) === month) ?? `${month}-01`;
  const stopButton = useRef<HTMLButtonElement>(null);
  const wantsFocus = useRef(false);

  useEffect(() => {
    if (!wantsFocus.current || stop !== cursor) return;
    wantsFocus.current = false;
    stopButton.current?.focus();
  }, [stop, cursor]);

  function move(event: KeyboardEvent, from: string): void {
    const day = dayAfterKey(from, event.key);
    if (!day || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    wantsFocus.current = day !== from;
    setCursor(day);
    if (monthOf(day) !== month) onMonth(monthOf(day));
  }

  function cellOf(day: string): ReactNode {
    const number = Number(day.slice(8));
    if (monthOf(day) !== month)
      return (
        <td key={day} data-outside>
          <span className={classes.day}>{number}</span>
        </td>
      );
    const planned = days.find(({ date }) => date === day);
    return (
      <td key={day}>
        <button
          ref={day === stop ? stopButton : undefined}
          type="button"
          className={classes.day}
          tabIndex={day === stop ? 0 : -1}
          aria-current={day === today ? 'date' : undefined}
          aria-label={`${nameOf('day', day, language)}: ${t('jobCount', { count: planned?.total ?? 0 })}`}
          onFocus={() => setCursor(day)}
          onKeyDown={(event) => move(event, day)}
          onClick={() => onDay(day)}
        >
          {number}
        </button>
        {planned && <Entries {...planned} />}
      </td>
    );
  }

  return (
    <>
      <table
        role="grid"
        className={classes.grid}
        aria-label={nameOf('month', `${month}-01`, language)}
        aria-describedby={hintId}
      >
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {nameOf('weekday', day, language)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cellOf)}</tr>
          ))}
        </tbody>
      </table>
      <Stack gap={6} px="md" py="sm">
        <Legend />
        <Text id={hintId} size="xs" c="dimmed">
          {t('keys')}
        </Text>
      </Stack>
    </>
  );
}
