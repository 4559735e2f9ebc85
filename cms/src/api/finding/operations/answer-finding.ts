import type { Finding } from '@mihenk/shared/contracts/findings';
import { Refusal } from '@mihenk/shared/errors';
import { MAX_ANSWERS } from '@mihenk/shared/findings';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { readSettings } from '../../content';
import { noticeRecipients } from '../../mail/notice-recipients';
import { queueMail } from '../../mail/queue-mail';
import { getFinding, lockFinding } from '../findings';
import { stepLetter } from '../letters';
import { withPhoto } from '../photo';
import { refuseStep, takeStep } from '../take-step';

function refuseAnswer(finding: Finding): void {
  refuseStep(finding, 'answer');
  const inARow = finding.entries.slice(-MAX_ANSWERS).filter(({ step }) => step === 'answer');
  if (inARow.length === MAX_ANSWERS) throw new Refusal('too_many_answers', { max: MAX_ANSWERS });
}

async function tellStaff(finding: Finding, author: Actor): Promise<void> {
  const settings = await readSettings();
  if (!settings.features.emailNotifications) return;
  for (const recipient of await noticeRecipients(settings, 'equipment.manage')) {
    const letter = stepLetter(finding, 'answer', recipient.language);
    await queueMail(recipient, { ...letter, aboutId: author.id });
  }
}

export async function answerFinding(
  actor: Actor,
  id: string,
  note: string,
  upload?: Upload,
): Promise<Finding> {
  // Asked first too, so that no work is spent on the photo of an answer that cannot be taken.
  refuseAnswer(await getFinding(actor, id));
  return withPhoto(upload, async (photo) => {
    const finding = await lockFinding(actor, id);
    refuseAnswer(finding);
    const answered = await takeStep(actor, finding, 'answer', { note, photo });
    await tellStaff(answered, actor);
    return answered;
  });
}
