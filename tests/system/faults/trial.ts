import { setTimeout as sleep } from 'node:timers/promises';
import { SERVER } from '@mihenk/shared/urls';
import { waitFor } from '../../harness/wait';
import { Newsroom } from './articles';
import { chatWriter } from './chats';
import { Dice } from './dice';
import { CutOff, Ledger, type Writer } from './ledger';
import { filesIn, findLeftovers } from './leftovers';
import { deliverMail } from './mail';
import { mediaWriter } from './media';
import { reportWriter } from './reports';
import type { Cast, Stage } from './stage';

/** A build from cold costs more than the rest of a round, so most are left to be killed. */
const ROUNDS_PER_BUILD = 5;

/** Without pauses, the quick writes would crowd out the uploads. */
function paced(write: Writer, dice: Dice, mostMs: number): Writer {
  return () => write().then(() => sleep(dice.between(0, mostMs)));
}

/** Rounds of writing, a kill, a restart and a check, on one installation. */
export class Trial {
  readonly kills = { underLoad: 0, duringBoot: 0, requestsInFlight: 0, mailsBeingSent: 0 };
  readonly ledger = new Ledger();
  private readonly dice: Dice;
  private readonly stage: Stage;
  private readonly newsroom: Newsroom;
  private readonly writers: Writer[];
  private bootMs: number | undefined;
  private lastKillAt = 0;

  constructor(cast: Cast, seed: string) {
    this.dice = new Dice(seed);
    const stage = (this.stage = { ...cast, ledger: this.ledger, delivered: [] });
    const newsroom = (this.newsroom = new Newsroom(stage));
    const own = (name: string): Dice => new Dice(`${seed} ${name}`);
    this.writers = [
      ...['a', 'b', 'c'].map((name) => reportWriter(stage, own(`reports ${name}`))),
      mediaWriter(stage, own('media')),
      paced(chatWriter(stage, own('chat a')), own('chat a pace'), 60),
      paced(chatWriter(stage, own('chat b')), own('chat b pace'), 60),
      paced(newsroom.writer(own('articles')), own('articles pace'), 120),
    ];
  }

  /** Gives a line about the round, and what it lost. */
  async round(number: number, isLast: boolean): Promise<{ line: string; losses: string[] }> {
    const { dice, ledger, stage } = this;
    const before = ledger.total;
    // While the builder is warm, a longer round lets the kill meet the end of a build too.
    const length = number % ROUNDS_PER_BUILD === 1 ? 250 : 80;
    const inFlight = await this.killUnderLoad(dice.between(1, length), dice.between(0, 100));
    const scratch = await filesIn(stage, 'tmp');
    const bootShare = dice.between(20, 100) / 100;
    const bootKillMs = dice.oneIn(5) && this.bootMs && Math.round(this.bootMs * bootShare);
    if (bootKillMs) await this.killDuringBoot(bootKillMs);
    await this.start();

    const losses = await findLeftovers(stage, scratch);
    const { status } = await stage.admin.get('/');
    if (status !== 200) losses.push(`The home page answers ${status}`);
    this.kills.mailsBeingSent += await deliverMail(stage, this.lastKillAt);
    losses.push(...(await ledger.findLosses(isLast ? 'all' : 'changed')));
    const checksSite = isLast || number % ROUNDS_PER_BUILD === 0;
    if (checksSite) losses.push(...(await this.newsroom.findStalePages()));

    const facts = [
      `${ledger.total - before} acknowledged`,
      `${inFlight} in flight at the kill`,
      bootKillMs && `killed again ${bootKillMs} ms into the start`,
      checksSite && 'site checked',
      `${losses.length} lost`,
    ];
    return { line: `Round ${number}: ${facts.filter(Boolean).join(', ')}`, losses };
  }

  private async kill(): Promise<void> {
    await this.stage.product.kill();
    this.lastKillAt = Date.now();
  }

  /**
   * The moment is counted in answers, so that a slow machine does as much as a fast one. It comes
   * only once each writer has had its turn.
   */
  private async killUnderLoad(answers: number, thenMs: number): Promise<number> {
    const { ledger } = this;
    const waiting = new Set(this.writers);
    let isKilled = false;
    const load = Promise.all(
      this.writers.map(async (write) => {
        try {
          for (; !isKilled; waiting.delete(write)) await write();
        } catch (error) {
          if (!isKilled || !(error instanceof CutOff)) throw error;
        }
      }),
    );
    const enough = ledger.total + answers;
    const isDue = (): boolean => isKilled || (waiting.size === 0 && ledger.total >= enough);
    const moment = waitFor('the writers', isDue, { everyMs: 5 }).then(() => sleep(thenMs));
    await Promise.race([load, moment]).finally(() => (isKilled = true));

    const { inFlight } = ledger;
    await this.kill();
    await load;
    this.kills.underLoad += 1;
    this.kills.requestsInFlight += inFlight;
    return inFlight;
  }

  private async killDuringBoot(afterMs: number): Promise<void> {
    const started = this.stage.product.restart();
    await Promise.race([started, sleep(afterMs)]);
    await Promise.all([this.kill(), started.catch(() => undefined)]);
    this.kills.duringBoot += 1;
  }

  /** Resolves once the port answers, which is before the site is built. */
  private async start(): Promise<void> {
    const { product, admin } = this.stage;
    const began = performance.now();
    const answers = (): Promise<unknown> => admin.get(SERVER.health).catch(() => undefined);
    await Promise.race([product.restart(), waitFor('the restart', answers)]);
    this.bootMs = performance.now() - began;
  }
}
