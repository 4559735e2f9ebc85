import { HOUR } from '../../../db/time';
import { Worker } from '../../../runtime/worker';

export const reminders = new Worker('reminders', HOUR, async () => {});
