import { table } from '../../db/database';
import { updateJob } from '../project/operations/update-job';
import { updateProject } from '../project/operations/update-project';
import type { ConversionRow } from '../request/conversion/conversions';
import { copiesOf, markOf, partDescription } from '../request/conversion/copies';

/** Stored once for readers of both languages. */
export const ERASED = 'Silindi / Erased';

/** The project and the job stay, since reports hang on them, and so does what staff wrote there. */
export async function eraseCopies(conversion: ConversionRow): Promise<void> {
  const copies = copiesOf(conversion);
  const unlessRenamed = (name: string): string => (markOf(name) === copies.title ? ERASED : name);

  const job = await table('jobs').where('id', conversion.job_id).first();
  if (job) {
    const description = partDescription(job.description, copies).added;
    await updateJob(job.id, { title: unlessRenamed(job.title), description });
  }
  const project = await table('projects').where('id', conversion.project_id).first();
  if (project && copies.isProjectNew) {
    const description = partDescription(project.description, copies).added;
    await updateProject(project.id, { name: unlessRenamed(project.name), description });
  }
  await table('conversions').where({ id: conversion.id }).delete();
}
