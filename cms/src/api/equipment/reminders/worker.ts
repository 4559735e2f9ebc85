import { readAside } from '../../../db/read-aside';
import { MINUTE } from '../../../db/time';
import { config } from '../../../runtime/current-config';
import { logError } from '../../../runtime/log';
import { Worker } from '../../../runtime/worker';
import { readFeatures } from '../../content';
import { today } from '../../project/today';
import { Mornings } from './mornings';
import { remindOrganization } from './remind-organization';
import { awaitingReminder } from './stages';

/** Says whether it reached every organization. */
async function remind(): Promise<boolean> {
  const day = today();
  const organizations = (await readFeatures()).emailNotifications
    ? await readAside<{ organization_id: string }>(
        awaitingReminder(day).distinct('organization_id'),
      )
    : [];
  let hasFailed = false;
  for (const { organization_id } of organizations) {
    if (reminders.isStopped) return false;
    try {
      await remindOrganization(organization_id, day);
    } catch (error) {
      hasFailed = true;
      logError('reminder failed', error);
    }
  }
  return !hasFailed;
}

/** Only spares customers a digest for each item that is typed in. The database knows what was sent. */
const mornings = new Mornings();

export const reminders: Worker = new Worker('reminders', 10 * MINUTE, () =>
  mornings.runIfDue(config().timeZone, new Date(), remind),
);
