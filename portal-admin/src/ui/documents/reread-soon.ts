import { queryClient } from '../../api/queries';

const PAUSE_MS = 1000;

/**
 * Fetching a file takes its "new" mark off and adds to its download log. The browser fetches it,
 * and tells the page nothing.
 */
export function rereadSoon(): void {
  setTimeout(() => void queryClient.invalidateQueries(), PAUSE_MS);
}
