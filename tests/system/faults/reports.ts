import type { Document, Revision } from '@mihenk/shared/contracts/documents';
import type { Verification } from '@mihenk/shared/contracts/verify';
import { multipart, type Answer } from '../../harness/client';
import { unique } from '../../harness/samples';
import type { Dice } from './dice';
import type { Subject, Writer } from './ledger';
import { auditOf, itemsOf, onlyItemOf, sha256, somePdf, type Stage } from './stage';

interface State {
  /** Oldest first: the hash of the bytes that are downloaded, and what the code verifies as. */
  revisions: { file: string; verdict: Revision['state'] }[];
  audit: string[];
  /** Copies of one mail count once. */
  mails: number;
}

const LIFE = ['created', 'released', 'revised', 'suspended'];

class Report implements Subject<State> {
  readonly name = unique('SAMPLE');
  known: State | null = null;
  private id = '';
  /** As first answered, by revision: these are what is printed on paper. */
  private readonly codes = new Map<number, string>();

  constructor(
    private readonly stage: Stage,
    private readonly dice: Dice,
  ) {}

  async observe(): Promise<State | null> {
    const { admin, delivered } = this.stage;
    const found = await onlyItemOf<Document>(admin, `/api/documents?reportNumber=${this.name}`);
    if (!found) return null;
    this.id = found.id;
    const revisions = await itemsOf<Revision>(admin, `${this.path}/revisions?`);
    const mails = delivered.filter(({ text }) => text.includes(found.id));
    return {
      revisions: await Promise.all(revisions.reverse().map((each) => this.observeRevision(each))),
      audit: (await auditOf(admin, 'document', found.id)).filter((step) => LIFE.includes(step)),
      mails: new Set(mails.map(({ raw }) => /^message-id:\s*(\S+)/im.exec(raw)?.[1])).size,
    };
  }

  /** Takes the report a step further. Says whether there is one more to take. */
  async advance(): Promise<boolean> {
    const { known, dice } = this;
    if (!known) await this.upload();
    else if (known.audit.includes('suspended')) return false;
    else if (known.revisions.at(-1)?.verdict !== 'draft') {
      if (dice.oneIn(2)) return false;
      await (dice.oneIn(3) ? this.withdraw(known) : this.correct(known));
    } else if (known.revisions.length === 1 && dice.oneIn(8)) {
      await this.stage.ledger.change('draft deleted', this, null, this.admin.delete(this.path));
      return false;
    } else await (dice.oneIn(5) ? this.replaceFile(known) : this.release(known));
    return true;
  }

  private get admin(): Stage['admin'] {
    return this.stage.admin;
  }

  private get path(): string {
    return `/api/documents/${this.id}`;
  }

  private async observeRevision(revision: Revision): Promise<State['revisions'][number]> {
    const { bytes } = await this.admin.get(`${this.path}/file?revision=${revision.revision}`);
    const file = sha256(bytes);
    const code = this.codes.get(revision.revision) ?? revision.verificationCode;
    const { status, body } = await this.admin.get<Verification>(`/api/verify/${code}`);
    const vouchedFor = status === 404 ? revision.sha256 : body.sha256;
    return {
      file: vouchedFor === file ? file : `${file}, recorded as ${vouchedFor}`,
      verdict: status === 404 ? 'draft' : body.state,
    };
  }

  private async change(kind: string, next: State, sent: Promise<Answer<Document>>): Promise<void> {
    const answer = await this.stage.ledger.change(kind, this, next, sent);
    this.id = answer.id;
    if (!this.codes.has(answer.revision)) this.codes.set(answer.revision, answer.verificationCode);
  }

  private newFile(fields: Record<string, string>): [State['revisions'][number], FormData] {
    const bytes = somePdf(this.dice);
    const form = multipart({ ...fields, file: { name: 'sample.pdf', bytes } });
    return [{ file: sha256(bytes), verdict: 'draft' }, form];
  }

  private upload(): Promise<void> {
    // After a deletion that took effect unanswered, the number serves a new document.
    this.codes.clear();
    const { organizationId } = this.stage.customer;
    const [draft, form] = this.newFile({ organizationId, reportNumber: this.name });
    const next = { revisions: [draft], audit: ['created'], mails: 0 };
    return this.change('report uploaded', next, this.admin.post('/api/documents', form));
  }

  private replaceFile(known: State): Promise<void> {
    const [draft, form] = this.newFile({});
    const next = { ...known, revisions: [...known.revisions.slice(0, -1), draft] };
    return this.change('file replaced', next, this.admin.put(`${this.path}/file`, form));
  }

  private correct({ revisions, audit, mails }: State): Promise<void> {
    const [draft, form] = this.newFile({ reason: 'Sample correction' });
    const next = { revisions: [...revisions, draft], audit: [...audit, 'revised'], mails };
    return this.change('report corrected', next, this.admin.post(`${this.path}/revisions`, form));
  }

  private release({ revisions, audit, mails }: State): Promise<void> {
    const next: State = {
      revisions: revisions.map(({ file, verdict }) => ({
        file,
        verdict: verdict === 'draft' ? 'valid' : 'superseded',
      })),
      audit: [...audit, 'released'],
      mails: mails + 1,
    };
    return this.change('report released', next, this.admin.post(`${this.path}/release`));
  }

  private withdraw({ revisions, audit, mails }: State): Promise<void> {
    const next: State = {
      revisions: revisions.map(({ file }) => ({ file, verdict: 'withdrawn' })),
      audit: [...audit, 'suspended'],
      mails,
    };
    return this.change('report withdrawn', next, this.admin.post(`${this.path}/suspend`));
  }
}

export function reportWriter(stage: Stage, dice: Dice): Writer {
  let report = new Report(stage, dice);
  return async () => {
    if (!(await report.advance())) report = new Report(stage, dice);
  };
}
