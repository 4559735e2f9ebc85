import { addDays, clockIn } from '@mihenk/shared/dates';

const MORNING = '07:00';

/** Lets a round through at start and then once each morning, until it says that it has finished. */
export class Mornings {
  private finishedOn: string | undefined;

  async runIfDue(timeZone: string, now: Date, round: () => Promise<boolean>): Promise<void> {
    const [day = '', time = ''] = clockIn(timeZone, now).split('T');
    const latest = time < MORNING ? addDays(day, -1) : day;
    if (this.finishedOn !== latest && (await round())) this.finishedOn = latest;
  }
}
