import { HOUR } from '../../db/time';
import { Worker } from '../../runtime/worker';
import { subscribe } from './hub';
import { chatMail } from './mail-due';
import { deleteExpiredSecrets } from './secrets';
import { shutStreams } from './streams/event-stream';
import { staffWorkers, tellStaff } from './streams/staff-streams';
import { tellVisitors } from './streams/visitor-streams';

const workers = [...staffWorkers, chatMail, new Worker('chat secrets', HOUR, deleteExpiredSecrets)];

// Ahead of `startChat`, since browsers reconnect the moment that the port opens.
subscribe(tellVisitors);
subscribe(tellStaff);

export async function startChat(): Promise<void> {
  await Promise.all(workers.map((worker) => worker.start()));
}

export async function stopChat(): Promise<void> {
  shutStreams();
  await Promise.all(workers.map((worker) => worker.stop()));
}
