/** Lines that scripts wait for. */
export const RUNNING = 'Mihenk is running.';
export const STOPPED = 'Mihenk has stopped.';
