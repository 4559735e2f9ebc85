import { Group } from '@mantine/core';
import { JOB_STATES, type JobState } from '@mihenk/shared/contracts/jobs';
import {
  IconAlertTriangle,
  IconCheck,
  IconCircle,
  IconFileText,
  IconProgress,
  IconX,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Badge, type Tone } from '../../ui/badge';
import { texts as jobTexts } from '../../ui/jobs/texts';
import { JOB_TONES } from '../../ui/projects/badges';
import { texts as projectTexts } from '../../ui/projects/texts';
import classes from './calendar.module.css';

const ICONS = {
  planned: IconCircle,
  'in-progress': IconProgress,
  reporting: IconFileText,
  done: IconCheck,
  cancelled: IconX,
  overdue: IconAlertTriangle,
};

/** A calendar entry has no room for its state's name, and a colour alone is not seen by everyone. */
export function useJobMark(): (state: JobState | 'overdue') => {
  icon: ReactNode;
  tone: Tone;
  label: string;
} {
  const ofJobs = useTexts(jobTexts);
  const ofProjects = useTexts(projectTexts);
  return (state) => {
    const Icon = ICONS[state];
    const icon = <Icon size={12} stroke={2.2} className={classes.mark} aria-hidden />;
    return state === 'overdue'
      ? { icon, tone: 'danger', label: ofJobs('overdue') }
      : { icon, tone: JOB_TONES[state], label: ofProjects(`state.${state}`) };
  };
}

export function Legend(): ReactNode {
  const marks = ([...JOB_STATES, 'overdue'] as const).map(useJobMark());
  return (
    <Group gap={6}>
      {marks.map(({ icon, tone, label }) => (
        <Badge key={label} tone={tone}>
          {icon}
          {label}
        </Badge>
      ))}
    </Group>
  );
}
