import type { Job } from '@mihenk/shared/contracts/jobs';
import type { Project } from '@mihenk/shared/contracts/projects';
import { createJob } from '../api/project/operations/create-job';
import { createProject } from '../api/project/operations/create-project';
import { daysAgo } from '../db/time';
import type { People } from './accounts';
import type { Company } from './company';
import { dayFromToday } from './days';

interface SampleProject extends Pick<Project, 'code' | 'name' | 'status' | 'description'> {
  site: keyof Company['sites'];
  /** Its first and last day, and below each job's, counted from today. */
  days: [number, number];
}

// prettier-ignore
const PROJECTS = {
  tank: { code: 'DEMO-001', name: 'T-104 depolama tankı kaynak muayenesi', status: 'active', site: 'yard', days: [-80, 25], description: 'Yeni tankın taban ve gövde kaynaklarının imalat sırasında tahribatsız muayenesi.' },
  periodic: { code: 'DEMO-002', name: 'Yıllık periyodik kontroller', status: 'active', site: 'plant', days: [-15, 40], description: 'Fabrikadaki basınçlı kapların ve kaldırma ekipmanlarının periyodik kontrolü.' },
  steam: { code: 'DEMO-003', name: 'Buhar hattı yenilemesi', status: 'completed', site: 'plant', days: [-170, -130], description: 'Yenilenen buhar hattındaki alın kaynaklarının radyografik muayenesi.' },
  silo: { code: 'DEMO-004', name: 'Silo çelik konstrüksiyonu', status: 'on-hold', site: 'plant', days: [30, 90], description: 'Montaj takvimi kesinleşince başlayacak.' },
} satisfies Record<string, SampleProject>;

interface SampleJob extends Pick<Job, 'title' | 'methods' | 'state'> {
  project: keyof typeof PROJECTS;
  day: number;
}

// prettier-ignore
const JOBS = {
  floor: { project: 'tank', title: 'Taban kaynaklarının yüzey muayenesi', methods: ['MT', 'VT'], state: 'done', day: -70 },
  shell: { project: 'tank', title: 'Gövde kaynaklarının ultrasonik muayenesi', methods: ['UT'], state: 'done', day: -40 },
  nozzles: { project: 'tank', title: 'Nozul kaynaklarının penetrant muayenesi', methods: ['PT'], state: 'reporting', day: -2 },
  leak: { project: 'tank', title: 'Taban sızdırmazlık testi', methods: ['LT'], state: 'planned', day: 6 },
  vessels: { project: 'periodic', title: 'Hava tanklarının kontrolü', methods: ['VT', 'UT'], state: 'done', day: -9 },
  cranes: { project: 'periodic', title: 'Köprülü vinçlerin kontrolü', methods: ['VT', 'MT'], state: 'in-progress', day: 0 },
  forklifts: { project: 'periodic', title: 'Forkliftlerin kontrolü', methods: ['VT'], state: 'planned', day: 12 },
  welds: { project: 'steam', title: 'Alın kaynaklarının radyografisi', methods: ['RT'], state: 'done', day: -150 },
  survey: { project: 'silo', title: 'Montaj öncesi saha keşfi', methods: ['VT'], state: 'cancelled', day: 3 },
} satisfies Record<string, SampleJob>;

export function daysSince(job: keyof typeof JOBS): number {
  return Math.max(0, -JOBS[job].day);
}

export interface Work {
  projects: Record<keyof typeof PROJECTS, string>;
  jobs: Record<keyof typeof JOBS, string>;
}

export async function addProjects(
  { organizationId, sites }: Company,
  people: People,
): Promise<Work> {
  const projects: Record<string, string> = {};
  const jobs: Record<string, string> = {};
  for (const [key, { site, days, ...fields }] of Object.entries<SampleProject>(PROJECTS)) {
    const { id: projectId } = await daysAgo(Math.max(0, -days[0]), () =>
      createProject({
        ...fields,
        organizationId,
        customerId: people.customer.id,
        startDate: dayFromToday(days[0]),
        endDate: dayFromToday(days[1]),
      }),
    );
    projects[key] = projectId;
    for (const [name, { project, day, ...job }] of Object.entries<SampleJob>(JOBS)) {
      if (project !== key) continue;
      const plan = {
        siteId: sites[site],
        plannedDate: dayFromToday(day),
        assigneeIds: [people.manager.id],
      };
      jobs[name] = (await createJob({ ...job, ...plan, projectId })).id;
    }
  }
  return { projects, jobs } as Work;
}
