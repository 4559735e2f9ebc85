import { jobs } from '@mihenk/shared/contracts/jobs';
import { projects } from '@mihenk/shared/contracts/projects';
import { route } from '../../http/route';
import { assignableStaff } from './assignees';
import { jobCalendar } from './job-calendar';
import { getJob, listJobs } from './jobs';
import { createJob } from './operations/create-job';
import { createProject } from './operations/create-project';
import { deleteJob } from './operations/delete-job';
import { deleteProject } from './operations/delete-project';
import { updateJob } from './operations/update-job';
import { updateProject } from './operations/update-project';
import { countProjects, getProject, listProjects } from './projects';

export const projectRoutes = [
  route(projects.list, 'projects.read', ({ user, query }) => listProjects(user, query)),
  route(projects.counts, 'projects.read', ({ user, query }) =>
    countProjects(user, query.organizationId),
  ),
  route(projects.get, 'projects.read', ({ user, params }) => getProject(user, params.id)),
  route(projects.create, 'projects.manage', ({ body }) => createProject(body)),
  route(projects.update, 'projects.manage', ({ params, body }) => updateProject(params.id, body)),
  route(projects.remove, 'projects.manage', ({ params, language }) =>
    deleteProject(params.id, language),
  ),

  route(jobs.list, 'projects.read', ({ user, query }) => listJobs(user, query)),
  route(jobs.calendar, 'projects.manage', ({ user, query }) => jobCalendar(user, query)),
  route(jobs.assignees, 'projects.manage', async () => ({ items: await assignableStaff() })),
  route(jobs.get, 'projects.read', ({ user, params }) => getJob(user, params.id)),
  route(jobs.create, 'projects.manage', ({ body }) => createJob(body)),
  route(jobs.update, 'projects.manage', ({ params, body }) => updateJob(params.id, body)),
  route(jobs.remove, 'projects.manage', ({ params, language }) => deleteJob(params.id, language)),
];
