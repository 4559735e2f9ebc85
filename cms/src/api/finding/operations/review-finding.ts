import type { Finding } from '@mihenk/shared/contracts/findings';
import { transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { lockFinding } from '../findings';
import { stepLetter } from '../letters';
import { takeStep, type StepDetails } from '../take-step';
import { tellReaders } from '../tell-readers';

export const REVIEW_STEPS = ['close', 'sendBack', 'reopen'] as const;

export function reviewFinding(
  actor: Actor,
  id: string,
  step: (typeof REVIEW_STEPS)[number],
  details: Omit<StepDetails, 'photo'> = {},
): Promise<Finding> {
  return transaction(async () => {
    const finding = await takeStep(actor, await lockFinding(actor, id), step, details);
    await tellReaders(finding, (language) => stepLetter(finding, step, language));
    return finding;
  });
}
