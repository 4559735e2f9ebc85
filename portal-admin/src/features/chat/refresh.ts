import { chats } from '@mihenk/shared/contracts/chats';
import type { Query } from '@tanstack/react-query';
import { urlOf } from '../../api/client';
import { queryClient } from '../../api/queries';

const PAUSE_MS = 200;

const changed = new Set<string>();
let isRunning = false;

/** Resolves to whether the same must be read once more. */
async function readAgain(paths: string[]): Promise<boolean> {
  const predicate = ({ queryKey }: Query): boolean =>
    paths.includes(String(queryKey[0]).split('?')[0] ?? '');
  // A first read that is under way is not begun anew, and may predate the change.
  const wasReading = queryClient.isFetching({ predicate }) > 0;
  // A hidden tab reads when it is shown. Until then it must not keep its session alive.
  const refetchType = document.hidden ? 'none' : 'active';
  await queryClient.invalidateQueries({ predicate, refetchType });
  return wasReading;
}

async function run(): Promise<void> {
  isRunning = true;
  while (changed.size > 0) {
    const paths = [...changed];
    changed.clear();
    if (await readAgain(paths)) for (const path of paths) changed.add(path);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isRunning = false;
}

/**
 * Reads the list and one conversation again. So the screen shows what is stored, each message once
 * and in order, whatever the stream missed. Any number of changes meanwhile lead to one more read.
 */
export function refreshChat(id: string | undefined): void {
  changed.add(urlOf(chats.list));
  if (id) changed.add(urlOf(chats.get, { params: { id } }));
  if (!isRunning) void run();
}
