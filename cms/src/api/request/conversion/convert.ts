import { randomUUID } from 'node:crypto';
import type { Choices, Outcome, Proposal } from '@mihenk/shared/contracts/conversion';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../../db/database';
import { now } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { createContact } from '../../organization/operations/create-contact';
import { createOrganization } from '../../organization/operations/create-organization';
import { requireOrganization } from '../../organization/organizations';
import { createJob } from '../../project/operations/create-job';
import { createProject } from '../../project/operations/create-project';
import { requireProject } from '../../project/projects';
import { findConversion } from './conversions';
import { markOf, type Copies } from './copies';
import { propose } from './propose';
import type { Source } from './sources';

/** The existing organization and project that the job goes to, where they are not to be new. */
async function existingRecords(
  choices: Choices,
  proposal: Proposal,
): Promise<{ organizationId?: string; projectId?: string }> {
  const projectId = choices.projectId ?? (choices.projectName ? null : proposal.projectId);
  const project = projectId ? await requireProject(projectId) : undefined;
  const organizationId =
    choices.organizationId ??
    (choices.organizationName ? null : (project?.organization_id ?? proposal.organizationId));
  if (proposal.isOrganizationFixed && organizationId !== proposal.organizationId)
    throw Refusal.at('organizationId', 'visit_stays');
  if (organizationId) await requireOrganization(organizationId);
  if (project && project.organization_id !== organizationId)
    throw Refusal.at('projectId', 'project_of_another');
  return { organizationId: organizationId ?? undefined, projectId: projectId ?? undefined };
}

async function addContact(organizationId: string, contact: Source['contact']): Promise<void> {
  const same = { organization_id: organizationId, email: contact.email };
  if (!(await table('contacts').where(same).first('id')))
    await createContact({ organizationId, ...contact });
}

/** The project's `code` is this form's `projectCode`. */
function atProjectCode(error: unknown): never {
  const problem = error instanceof Refusal ? error.fields?.code : undefined;
  throw problem ? Refusal.at('projectCode', problem.code, problem.params) : error;
}

async function createRecords(actor: Actor, source: Source, choices: Choices): Promise<void> {
  const proposal = await propose(source);
  const existing = await existingRecords(choices, proposal);
  const {
    organizationName = proposal.organizationName,
    projectName = proposal.projectName,
    jobTitle = proposal.jobTitle,
    siteId = proposal.siteId,
    plannedDate = proposal.plannedDate,
    description = proposal.description || null,
    notes = proposal.notes || null,
  } = choices;

  const organizationId = existing.organizationId ?? (await createOrganization(organizationName)).id;
  if (choices.addContact) await addContact(organizationId, source.contact);
  const project = { organizationId, name: projectName, code: choices.projectCode, description };
  const projectId = existing.projectId ?? (await createProject(project).catch(atProjectCode)).id;
  const job = await createJob({
    projectId,
    title: jobTitle,
    methods: choices.methods,
    siteId,
    plannedDate,
    description,
    notes,
  });

  const isNamesake = !existing.organizationId && organizationName === source.contact.fullName;
  const copies: Copies = {
    organizationName: isNamesake ? markOf(organizationName) : undefined,
    title: source.isTitleTyped ? markOf(proposal.jobTitle) : undefined,
    descriptionLines: [...new Set(description?.split('\n').map(markOf))],
    isProjectNew: !existing.projectId,
  };
  await table('conversions').where({ source_id: source.id }).update({ source_id: null });
  await table('conversions').insert({
    id: randomUUID(),
    source_id: source.id,
    email: source.contact.email,
    organization_id: organizationId,
    project_id: projectId,
    job_id: job.id,
    copies: JSON.stringify(copies),
    created_by: actor.id,
    created_at: now(),
  });
}

/** The caller holds the source's lock, so whoever comes second finds the first one's result. */
export async function convert(actor: Actor, source: Source, choices: Choices): Promise<Outcome> {
  const earlier = await findConversion(source.id);
  if (earlier) return { ...earlier, isRepeat: true };
  await createRecords(actor, source, choices);
  const made = await findConversion(source.id);
  if (!made) throw new Error('A conversion was stored and then not found');
  return { ...made, isRepeat: false };
}
