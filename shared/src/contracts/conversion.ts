import { z } from 'zod';
import { contract } from './contract';
import { id, optional, timestamp } from './fields';
import { jobs } from './jobs';
import { organizations } from './organizations';
import { projects } from './projects';

const project = projects.create.body.shape;
const job = jobs.create.body.shape;

/** A project's or a job's. What a sender wrote beyond it stays in the request or the chat. */
export const MAX_DESCRIPTION = 5000;

const conversion = z.object({
  organizationId: id,
  organizationName: z.string(),
  projectId: id,
  projectCode: z.string(),
  projectName: z.string(),
  jobId: id,
  jobTitle: z.string(),
  convertedBy: z.string().nullable(),
  createdAt: timestamp,
});
export type Conversion = z.output<typeof conversion>;

const proposal = z.object({
  contact: z.object({ fullName: z.string(), email: z.string(), phone: z.string().nullable() }),
  likelyOrganizations: z.array(
    z.object({
      id,
      name: z.string(),
      /** `sender` is a customer or a contact with this very address. */
      reasons: z.array(z.enum(['sender', 'name', 'emailDomain'])),
    }),
  ),
  /** The one organization that knows the sender, if there is just one. */
  organizationId: id.nullable(),
  /** A visit request stays with the company that asked for it. */
  isOrganizationFixed: z.boolean(),
  organizationName: z.string(),
  projectId: id.nullable(),
  projectName: z.string(),
  siteId: id.nullable(),
  jobTitle: z.string(),
  plannedDate: z.string().nullable(),
  description: z.string(),
  isDescriptionCut: z.boolean(),
  notes: z.string(),
});
export type Proposal = z.output<typeof proposal>;

/** What is left out is as proposed. A name asks for a new record, and an id for an existing one. */
const choices = z.object({
  organizationId: id.optional(),
  organizationName: organizations.create.body.shape.name.optional(),
  addContact: z.boolean().default(true),
  projectId: id.optional(),
  projectName: project.name.optional(),
  projectCode: project.code,
  jobTitle: job.title.optional(),
  siteId: optional(id),
  methods: job.methods,
  plannedDate: job.plannedDate,
  description: job.description,
  notes: job.notes,
});
export type Choices = z.output<typeof choices>;

const made = z.object({ conversion: conversion.nullable() });
/** `isRepeat` means that it had been converted already, and that this call changed nothing. */
const outcome = conversion.extend({ isRepeat: z.boolean() });
export type Outcome = z.output<typeof outcome>;

export const requestConversion = {
  get: contract({
    method: 'GET',
    path: '/requests/:id/conversion',
    summary: 'What a request was converted into, if anything',
    response: made,
  }),
  propose: contract({
    method: 'GET',
    path: '/requests/:id/proposal',
    summary: 'What converting a request would create, and the organizations that it may belong to',
    response: proposal,
  }),
  convert: contract({
    method: 'POST',
    path: '/requests/:id/convert',
    summary: 'Turn a request into an organization, a project and a job, once',
    body: choices,
    response: outcome,
  }),
};

export const chatConversion = {
  get: contract({
    ...requestConversion.get,
    path: '/chats/:id/conversion',
    summary: 'What a chat was converted into, if anything',
  }),
  propose: contract({
    ...requestConversion.propose,
    path: '/chats/:id/proposal',
    summary: 'What converting a chat would create, and the organizations that it may belong to',
  }),
  convert: contract({
    ...requestConversion.convert,
    path: '/chats/:id/convert',
    summary: 'Turn a chat into an organization, a project and a job, once',
  }),
};
