import {
  IconAlertCircle,
  IconAlertTriangle,
  IconCircleCheck,
  IconInfoCircle,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge';
import classes from './tones.module.css';

const LOOKS = {
  neutral: { Icon: IconInfoCircle, role: 'note' },
  info: { Icon: IconInfoCircle, role: 'note' },
  success: { Icon: IconCircleCheck, role: 'status' },
  warning: { Icon: IconAlertTriangle, role: 'note' },
  danger: { Icon: IconAlertCircle, role: 'alert' },
} as const;

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const { Icon, role } = LOOKS[tone];
  return (
    <div className={classes.notice} data-tone={tone} role={role}>
      <Icon size={18} aria-hidden />
      <div>{children}</div>
    </div>
  );
}
