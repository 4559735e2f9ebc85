import { randomUUID } from 'node:crypto';
import type { AuditAction } from '@mihenk/shared/audit-actions';
import type { Finding } from '@mihenk/shared/contracts/findings';
import { Refusal, type ErrorCode } from '@mihenk/shared/errors';
import { allows, FINDING_STEPS, type FindingStep } from '@mihenk/shared/findings';
import { table } from '../../db/database';
import { nextUpdatedAt, now } from '../../db/time';
import type { Actor } from '../../runtime/request-context';
import { recordAudit } from '../audit/record-audit';
import type { PhotoColumns } from './finding-rows';
import { getFinding } from './findings';

const STEPS: Record<FindingStep, { action: AuditAction; obstacle: ErrorCode }> = {
  answer: { action: 'finding.answered', obstacle: 'finding_closed' },
  sendBack: { action: 'finding.sentBack', obstacle: 'finding_not_answered' },
  close: { action: 'finding.closed', obstacle: 'finding_closed' },
  reopen: { action: 'finding.reopened', obstacle: 'finding_not_closed' },
};

export interface StepDetails {
  note?: string | null;
  deadline?: string;
  photo?: PhotoColumns;
  /** With it, what staff decide on is surely the answer that they read. */
  updatedAt?: string;
}

export function refuseStep({ state }: Finding, step: FindingStep): void {
  if (!allows(state, step)) throw new Refusal(STEPS[step].obstacle);
}

/** Moves a locked finding on, and adds the step to its thread. */
export async function takeStep(
  actor: Actor,
  finding: Finding,
  step: FindingStep,
  { note = null, deadline = finding.deadline, photo, updatedAt }: StepDetails,
): Promise<Finding> {
  const { id, entries } = finding;
  refuseStep(finding, step);
  const updated_at = nextUpdatedAt(finding.updatedAt, updatedAt);
  await table('findings')
    .where({ id })
    .update({ state: FINDING_STEPS[step].to, deadline, updated_at });
  await table('finding_entries').insert({
    id: randomUUID(),
    finding_id: id,
    number: entries.length + 1,
    step,
    author_id: actor.id,
    note,
    ...photo,
    created_at: now(),
  });
  await recordAudit(STEPS[step].action, id, deadline === finding.deadline ? {} : { deadline });
  return getFinding(actor, id);
}
