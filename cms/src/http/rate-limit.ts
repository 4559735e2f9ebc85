import { Refusal } from '@mihenk/shared/errors';
import { RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { createCounters } from '../instances/counters';
import { config } from '../runtime/current-config';
import { sign } from '../runtime/secret';
import { networkOf } from './client-address';

export function tooFast(ms: number): Refusal {
  return new Refusal('too_fast', { seconds: Math.max(1, Math.ceil(ms / 1000)) });
}

/** At most so many times for each key within a window that opens with the first of them. */
export class Limit {
  private counters: RateLimiterAbstract | undefined;

  constructor(
    protected readonly times: number,
    private readonly windowMs: number,
    /** Tells its counts from those of other limits, on every instance. */
    private readonly name: string,
  ) {}

  protected get allowed(): number {
    return this.times;
  }

  /** Signed, so that the database holds no address of a person or of a machine. */
  protected keyOf(subject: string): string {
    return sign('rate-limit', `${this.name} ${subject}`);
  }

  // Made on first use, since limits are declared before the configuration is read.
  private get limiter(): RateLimiterAbstract {
    return (this.counters ??= createCounters(this.allowed, this.windowMs));
  }

  /** Counts one, and refuses if that is one too many. */
  async spend(subject: string): Promise<void> {
    await this.limiter.consume(this.keyOf(subject)).catch((over: unknown) => {
      throw over instanceof RateLimiterRes ? tooFast(over.msBeforeNext) : over;
    });
  }

  /** Refuses if nothing is left. With `count`, this limits failures and lets successes pass. */
  async check(subject: string): Promise<void> {
    const used = await this.limiter.get(this.keyOf(subject));
    if (used && used.consumedPoints >= this.allowed && used.msBeforeNext > 0)
      throw tooFast(used.msBeforeNext);
  }

  async count(subject: string): Promise<void> {
    await this.limiter.penalty(this.keyOf(subject));
  }

  async forget(subject: string): Promise<void> {
    await this.limiter.delete(this.keyOf(subject));
  }
}

/** A limit whose subject is a client's address, and which `RATE_LIMIT_FACTOR` multiplies. */
export class AddressLimit extends Limit {
  protected override get allowed(): number {
    return Math.ceil(this.times * config().rateLimitFactor);
  }

  protected override keyOf(address: string): string {
    return super.keyOf(networkOf(address));
  }
}
