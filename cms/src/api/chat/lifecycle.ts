import { HOUR, SECOND } from '../../db/time';
import { peerEvents } from '../../instances/bus';
import { Worker } from '../../runtime/worker';
import { subscribe } from './hub';
import { chatMail } from './mail-due';
import { deleteExpiredSecrets } from './secrets';
import { shutStreams } from './streams/event-stream';
import { catchUpStaff, staffWorkers, tellStaff } from './streams/staff-streams';
import { catchUpVisitors, tellVisitors } from './streams/visitor-streams';

let hasMissedSignals = false;

const catchingUp = new Worker('chat catch-up', 2 * SECOND, async () => {
  if (!hasMissedSignals) return;
  hasMissedSignals = false;
  await Promise.all([catchUpVisitors(), catchUpStaff()]).catch((error: unknown) => {
    hasMissedSignals = true;
    throw error;
  });
});

const workers = [
  ...staffWorkers,
  catchingUp,
  chatMail,
  new Worker('chat secrets', HOUR, deleteExpiredSecrets),
];

// Ahead of `startChat`, since browsers reconnect the moment that the port opens.
subscribe(tellVisitors);
subscribe(tellStaff);
peerEvents.on('missed', () => {
  hasMissedSignals = true;
  catchingUp.wake();
});

export async function startChat(): Promise<void> {
  await Promise.all(workers.map((worker) => worker.start()));
}

export async function stopChat(): Promise<void> {
  shutStreams();
  await Promise.all(workers.map((worker) => worker.stop()));
}
