import type { JobState } from '@mihenk/shared/contracts/jobs';
import type { ProjectStatus } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Badge, type Tone } from '../badge';
import { texts } from './texts';

const PROJECT_TONES: Record<ProjectStatus, Tone> = {
  active: 'success',
  completed: 'info',
  'on-hold': 'warning',
  other: 'neutral',
};

export const JOB_TONES: Record<JobState, Tone> = {
  planned: 'neutral',
  'in-progress': 'info',
  reporting: 'warning',
  done: 'success',
  cancelled: 'danger',
};

export function ProjectStatusBadge({ status }: { status: ProjectStatus }): ReactNode {
  return <Badge tone={PROJECT_TONES[status]}>{useTexts(texts)(`status.${status}`)}</Badge>;
}

export function JobStateBadge({ state }: { state: JobState }): ReactNode {
  return <Badge tone={JOB_TONES[state]}>{useTexts(texts)(`state.${state}`)}</Badge>;
}
