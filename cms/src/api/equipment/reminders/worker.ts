import { dayIn } from '@mihenk/shared/dates';
import { readAside } from '../../../db/read-aside';
import { HOUR, MINUTE } from '../../../db/time';
import { config } from '../../../runtime/current-config';
import { logError } from '../../../runtime/log';
import { Worker } from '../../../runtime/worker';
import { readFeatures } from '../../content';
import { today } from '../../project/today';
import { remindOrganization } from './remind-organization';
import { awaitingReminder } from './stages';

const MORNING = 7 * HOUR;

/** Only spares customers a digest for each item that is typed in. The database knows what was sent. */
let finishedOn: string | undefined;

/** At start, and then each morning. A round that failed is tried again at the next tick. */
async function remind(): Promise<void> {
  const morning = dayIn(config().timeZone, new Date(Date.now() - MORNING));
  if (finishedOn === morning) return;
  const day = today();
  const organizations = (await readFeatures()).emailNotifications
    ? await readAside<{ organization_id: string }>(
        awaitingReminder(day).distinct('organization_id'),
      )
    : [];
  let hasFailed = false;
  for (const { organization_id } of organizations) {
    if (reminders.isStopped) return;
    try {
      await remindOrganization(organization_id, day);
    } catch (error) {
      hasFailed = true;
      logError('reminder failed', error);
    }
  }
  if (!hasFailed) finishedOn = morning;
}

export const reminders: Worker = new Worker('reminders', 10 * MINUTE, remind);
