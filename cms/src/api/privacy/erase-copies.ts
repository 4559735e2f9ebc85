import { table } from '../../db/database';
import type { Actor } from '../../runtime/request-context';
import { hashToken } from '../../runtime/secret';
import { updateOrganization } from '../organization/operations/update-organization';
import { updateJob } from '../project/operations/update-job';
import { updateProject } from '../project/operations/update-project';
import type { ConversionRow, Copies } from '../request/conversion/conversions';

/** Stored once for readers of both languages. */
export const ERASED = 'Silindi / Erased';

function unlessRenamed(name: string, hash: string | undefined): string | undefined {
  return hashToken(name) === hash ? ERASED : undefined;
}

/** The organization, the project and the job stay, since reports hang on them. */
export async function eraseCopies(actor: Actor, conversion: ConversionRow): Promise<void> {
  const copies = JSON.parse(conversion.copies) as Copies;
  const job = await table('jobs').where('id', conversion.job_id).first();
  if (job)
    await updateJob(job.id, {
      title: unlessRenamed(job.title, copies.jobTitle),
      description: null,
    });

  const project = await table('projects').where('id', conversion.project_id).first();
  if (project && copies.isProjectNew) {
    const name = unlessRenamed(project.name, copies.projectName);
    await updateProject(project.id, { name, description: null });
  }

  const organization = await table('organizations').where('id', conversion.organization_id).first();
  const name = organization && unlessRenamed(organization.name, copies.organizationName);
  if (organization && name) await updateOrganization(actor, organization.id, { name });

  await table('conversions').where({ id: conversion.id }).delete();
}
