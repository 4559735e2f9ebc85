import { withoutMail } from '../api/mail/queue-mail';
import { setActor } from '../runtime/request-context';
import { prepareAccounts, type DemoLogin } from './accounts';
import { actingAs } from './acting';
import { addChat } from './chat';
import { addCompany } from './company';
import { addEquipment } from './equipment';
import { addFindings } from './findings';
import { once } from './once';
import { addProjects } from './projects';
import { addReports } from './reports';
import { addRequests } from './requests';

/** A new kind of sample record is one more `once` here. Installations that have the rest get it too. */
async function addParts(): Promise<DemoLogin[]> {
  const company = await once('company', addCompany);
  const { people, logins } = await prepareAccounts(company);
  setActor(people.manager);
  const work = await once('projects', () => addProjects(company, people));
  await addReports(company, people, work);
  await once('requests', () => addRequests(company, people, work));
  await once('chat', () => actingAs(undefined, () => addChat(people)));
  await addFindings(await addEquipment(company, people, work), people);
  return logins;
}

/** Through the operations that the screens use, so the samples obey every rule and are audited. */
export function addDemo(): Promise<DemoLogin[]> {
  return actingAs(undefined, () => withoutMail(addParts));
}
