import { z } from 'zod';
import { contract } from './contract';

const choice = z.object({ enabled: z.boolean() });
export type ReminderChoice = z.output<typeof choice>;

export const reminderChoice = {
  get: contract({
    method: 'GET',
    path: '/profile/reminders',
    summary: 'Whether you are mailed about equipment that falls due',
    response: choice,
  }),
  set: contract({
    method: 'PUT',
    path: '/profile/reminders',
    summary: 'Turn your own reminders on or off',
    body: choice,
    response: choice,
  }),
};
