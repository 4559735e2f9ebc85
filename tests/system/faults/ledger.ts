import { isDeepStrictEqual } from 'node:util';
import type { Answer } from '../../harness/client';

/** A record that one writer changes, one request at a time. Its state is `null` while it is absent. */
export interface Subject<State = unknown> {
  readonly name: string;
  known: State | null;
  /** Everything about it that the product shows now. */
  observe(): Promise<State | null>;
}

/** Makes one change for each call. */
export type Writer = () => Promise<void>;

/** The request got no answer. */
export class CutOff extends Error {}

/** What the product has acknowledged, and so what it must show after any crash. */
export class Ledger {
  readonly acknowledged = new Map<string, number>();
  readonly cutOff = { whole: 0, absent: 0 };
  private readonly subjects = new Set<Subject>();
  private readonly unchecked = new Set<Subject>();
  /** The state that each unanswered request would lead to. */
  private readonly attempts = new Map<Subject, unknown>();

  get total(): number {
    return [...this.acknowledged.values()].reduce((sum, count) => sum + count, 0);
  }

  get inFlight(): number {
    return this.attempts.size;
  }

  async change<State, Body>(
    kind: string,
    subject: Subject<State>,
    next: State | null,
    request: Promise<Answer<Body>>,
  ): Promise<Body> {
    this.subjects.add(subject);
    this.unchecked.add(subject);
    this.attempts.set(subject, next);
    const { status, body, bytes } = await request.catch((cause: unknown) => {
      throw new CutOff(`No answer to: ${kind}, ${subject.name}`, { cause });
    });
    if (status >= 300) throw new Error(`${status} for: ${kind}, ${subject.name}: ${bytes}`);
    subject.known = next;
    this.attempts.delete(subject);
    this.acknowledged.set(kind, (this.acknowledged.get(kind) ?? 0) + 1);
    return body;
  }

  /** Names each record that is neither as acknowledged nor as its unanswered request would leave it. */
  async findLosses(among: 'changed' | 'all'): Promise<string[]> {
    const losses: string[] = [];
    for (const subject of among === 'all' ? this.subjects : this.unchecked) {
      const found = await subject.observe();
      const wasCutOff = this.attempts.has(subject);
      if (isDeepStrictEqual(found, subject.known)) {
        if (wasCutOff) this.cutOff.absent += 1;
      } else if (wasCutOff && isDeepStrictEqual(found, this.attempts.get(subject))) {
        this.cutOff.whole += 1;
        subject.known = found;
      } else {
        const [expected, actual] = [subject.known, found].map((state) => JSON.stringify(state));
        losses.push(`${subject.name} should be ${expected}, and is ${actual}`);
      }
    }
    this.unchecked.clear();
    this.attempts.clear();
    return losses;
  }
}
