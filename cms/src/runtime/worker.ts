import { AsyncResource } from 'node:async_hooks';
import { isDatabaseAway, outageEvents } from '../db/outage';
import { logError } from './log';

/**
 * Background work that runs on a timer and when woken, one run at a time. Any number of wakes
 * during a run lead to exactly one more. It rests while the database is away, and runs on its return.
 */
export class Worker {
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private woken = false;
  // Keeps a run out of the request and the transaction that happened to wake it.
  private readonly ownContext = new AsyncResource('Worker');
  private readonly resume = (): void => this.wake();

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  get isStopped(): boolean {
    return this.timer === undefined;
  }

  /** Resolves when the first run, and those that it led to, are over. */
  async start(): Promise<void> {
    this.timer = setInterval(() => this.wake(), this.intervalMs);
    outageEvents.on('ended', this.resume);
    this.wake();
    await this.running;
  }

  wake(): void {
    if (this.isStopped || isDatabaseAway()) return;
    this.woken = true;
    this.running ??= this.ownContext.runInAsyncScope(() => this.runWhileWoken());
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    outageEvents.off('ended', this.resume);
    this.timer = undefined;
    await this.running;
  }

  private async runWhileWoken(): Promise<void> {
    do {
      this.woken = false;
      await this.work().catch((error: unknown) => logError(`${this.name} failed`, error));
    } while (this.woken && !this.isStopped);
    this.running = undefined;
  }
}
