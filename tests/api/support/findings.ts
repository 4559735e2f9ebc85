import { readFileSync } from 'node:fs';
import { bodyOf, multipart } from '../../harness/client';

export function samplePhoto(name = 'halat.png') {
  return { name, bytes: readFileSync('cms/samples/weld-imperfections.png') };
}

export function addFinding(staff, documentId, fields = {}) {
  const sample = { text: 'Örnek bulgu', severity: 'major', deadline: '2099-01-15' };
  return bodyOf(staff.post('/api/findings', { documentId, ...sample, ...fields }));
}

export function answer(customer, { id }, { note = 'Örnek yanıt', file } = {}, options) {
  return customer.post(`/api/findings/${id}/answers`, multipart({ note, file }), options);
}
