import { createHash } from 'node:crypto';

/** Random choices that the same seed repeats. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** Both ends included. */
  between(least: number, most: number): number {
    const digest = createHash('sha256').update(`${this.seed} ${this.throws++}`).digest();
    return least + (digest.readUInt32BE() % (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }
}
