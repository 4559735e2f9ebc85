import { HOUR } from '../../db/time';
import { Worker } from '../../runtime/worker';

export const retention = new Worker('removal of old chats and requests', HOUR, async () => {});
