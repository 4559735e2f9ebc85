import type { LabelScan, Verification } from '@mihenk/shared/contracts/verify';
import { dayIn } from '@mihenk/shared/dates';
import { Refusal } from '@mihenk/shared/errors';
import { plainCode } from '@mihenk/shared/verification-code';
import { table } from '../../../db/database';
import { MINUTE } from '../../../db/time';
import { AddressLimit } from '../../../http/rate-limit';
import { config } from '../../../runtime/current-config';
import { scanLabel } from '../../label/scan-label';
import { standingOf } from '../revisions';

const checks = new AddressLimit(30, MINUTE, 'code checks');

/** A draft gets the answer of a code that does not exist. */
export async function verifyCode(
  typed: string,
  address: string,
): Promise<Verification | LabelScan> {
  await checks.spend(address);
  const code = plainCode(typed);
  const revision = await table('document_revisions').where({ verification_code: code }).first();
  if (!revision) return scanLabel(code);
  const document = await table('documents').where({ id: revision.document_id }).first();
  if (!document || !revision.released_at || !revision.sha256)
    throw new Refusal('verification_unknown');
  return {
    state: standingOf(document, revision),
    reportNumber: revision.report_number,
    revision: revision.revision,
    issuedOn: dayIn(config().timeZone, new Date(revision.released_at)),
    sha256: revision.sha256,
  };
}
