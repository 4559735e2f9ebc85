import { SECOND } from '../../db/time';

const QUIET_MS = 300;
const LONGEST_WAIT_MS = 3 * SECOND;
const STEP_MS = 50;

/**
 * While a script or a bulk action pours in changes, each build would be out of date before it
 * ended, and would take a core from the changes. So the next one waits for a pause.
 */
export class Bursts {
  private lastChange = -Infinity;

  noteChange(): void {
    this.lastChange = performance.now();
  }

  async waitForPause(isUrgent: () => boolean): Promise<void> {
    const latest = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < Math.min(this.lastChange + QUIET_MS, latest) && !isUrgent())
      await new Promise((resume) => setTimeout(resume, STEP_MS));
  }
}
