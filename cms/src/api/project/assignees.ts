import type { Assignee } from '@mihenk/shared/contracts/jobs';
import { Refusal } from '@mihenk/shared/errors';
import { rolesWith } from '@mihenk/shared/permissions';
import { table } from '../../db/database';
import { activeStaff } from '../account/accounts';

/** Only those who can open a job can be given one. */
export async function assignableStaff(): Promise<Assignee[]> {
  return (await activeStaff(rolesWith('projects.manage')))
    .map(({ id, fullName }) => ({ id, fullName }))
    .sort((a, b) => a.fullName.localeCompare(b.fullName, 'tr'));
}

export async function assigneesOf(jobIds: string[]): Promise<Map<string, Assignee[]>> {
  const rows: (Assignee & { jobId: string })[] = await table('job_assignees')
    .join('accounts', 'accounts.id', 'job_assignees.account_id')
    .whereIn('job_id', jobIds)
    .orderBy(['accounts.sort_key', 'accounts.id'])
    .select({ jobId: 'job_id', id: 'accounts.id', fullName: 'accounts.full_name' });
  const byJob = new Map<string, Assignee[]>();
  for (const { jobId, ...assignee } of rows)
    byJob.set(jobId, [...(byJob.get(jobId) ?? []), assignee]);
  return byJob;
}

/** Whoever is on the job already may stay, also after their account was deactivated. */
export async function assign(jobId: string, accountIds: string[]): Promise<void> {
  const ofJob = { job_id: jobId };
  await table('job_assignees').where(ofJob).whereNotIn('account_id', accountIds).delete();
  const kept = await table('job_assignees').where(ofJob).pluck('account_id');
  const added = [...new Set(accountIds)].filter((id) => !kept.includes(id));
  if (added.length === 0) return;

  await table('accounts').whereIn('id', added).forKeyShare().select('id');
  const available = new Set((await assignableStaff()).map(({ id }) => id));
  if (!added.every((id) => available.has(id)))
    throw Refusal.at('assigneeIds', 'assignee_unavailable');
  await table('job_assignees').insert(added.map((id) => ({ ...ofJob, account_id: id })));
}
