import { bodyOf } from '../../harness/client';
import { unique } from '../../harness/samples';

export function addSite(staff, organizationId, fields = {}) {
  return bodyOf(
    staff.post('/api/sites', { organizationId, name: unique('Örnek Saha'), ...fields }),
  );
}

export function addContact(staff, organizationId, fields = {}) {
  return bodyOf(staff.post('/api/contacts', { organizationId, fullName: 'Örnek Kişi', ...fields }));
}

export function addProject(staff, organizationId, fields = {}) {
  return bodyOf(
    staff.post('/api/projects', { organizationId, name: unique('Örnek Proje'), ...fields }),
  );
}

export function addJob(staff, projectId, fields = {}) {
  return bodyOf(staff.post('/api/jobs', { projectId, title: unique('Örnek İş'), ...fields }));
}
