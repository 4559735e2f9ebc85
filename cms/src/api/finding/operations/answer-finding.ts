import type { Received } from '@mihenk/shared/contracts/contract';
import type { Finding, findings } from '@mihenk/shared/contracts/findings';
import { Refusal } from '@mihenk/shared/errors';
import { MAX_ANSWERS } from '@mihenk/shared/findings';
import { storeOnce } from '../../../db/store-once';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { discardFile } from '../../../storage/private-files';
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
  form: Received<typeof findings.answer, 'form'>,
  upload?: Upload,
): Promise<Finding> {
  const present = await getFinding(actor, id);
  // Asked first too, so that no work is spent on the photo of an answer that cannot be taken.
  // A repeat must succeed also if the finding has moved on since its first attempt.
  if (!form.idempotencyKey) refuseAnswer(present);
  const sent = { ...form, id, photo: upload?.sha256 };
  return withPhoto(upload, async (photo) => {
    const { isRepeat } = await storeOnce({ actor, operation: 'answer', sent }, async () => {
      const finding = await lockFinding(actor, id);
      refuseAnswer(finding);
      await tellStaff(await takeStep(actor, finding, 'answer', { note: form.note, photo }), actor);
      return id;
    });
    if (isRepeat && photo?.photo_file_key) await discardFile(photo.photo_file_key);
    return getFinding(actor, id);
  });
}
