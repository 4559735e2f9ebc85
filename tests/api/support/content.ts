import sharp from 'sharp';
import { LIST_KEYS, LISTS } from '@mihenk/shared/content/lists';
import { recordSelection } from '@mihenk/shared/content/graphql-queries';
import { bodyOf, createClient, multipart } from '../../harness/client';
import { unique } from '../../harness/samples';

const SAMPLES = {
  line: () => unique('Örnek'),
  paragraphs: () => 'Açıklama',
  richText: () => '<p>Türkçe metin</p>',
  choice: ({ choices }) => ('service' in choices ? 'service' : Object.keys(choices)[0]),
  image: () => 'https://example.com/logo.png',
  file: () => 'https://example.com/belge.pdf',
  url: () => 'https://example.com/',
  link: () => '/services',
  email: () => 'sample@example.com',
  phone: () => '0532 123 45 67',
  day: () => '2030-01-01',
  monthDay: () => '02-29',
  integer: ({ min }) => min,
};

function leastOf({ fields }) {
  const required = Object.entries(fields).filter(([, field]) => field.required);
  return Object.fromEntries(required.map(([name, field]) => [name, SAMPLES[field.kind](field)]));
}

/** The least that each list takes. */
export const LEAST = Object.fromEntries(
  Object.entries(LISTS).map(([key, list]) => [key, () => leastOf(list)]),
);

export function pathOf(key, id) {
  return `/api/content/${LISTS[key].name}${id ? `/${id}` : ''}`;
}

export function addRecord(staff, key, fields = {}) {
  return bodyOf(staff.post(pathOf(key), { ...LEAST[key](), ...fields }));
}

export function askGraphql(url, query, variables) {
  return createClient(url).post('/graphql', { query, variables });
}

/** A whole list as a visitor gets it. */
export async function publicList(url, key) {
  const records = [];
  for (let page = 1; ; page++) {
    const query = `{ list: ${key}(page: ${page}) { total items ${recordSelection(key)} } }`;
    const { data, errors } = await bodyOf(askGraphql(url, query));
    if (errors) throw new Error(JSON.stringify(errors));
    records.push(...data.list.items);
    if (records.length >= data.list.total) return records;
  }
}

export async function publicRecord(url, key, id) {
  return (await publicList(url, key)).find((record) => record.id === id);
}

/** Makes the calls of the Strapi panel's own forms. Each gives the whole answer. */
export function panelOf(staff, model = 'item') {
  const base = `/cms/content-manager/collection-types/api::content.${model}`;
  const at = (id, action, locale) => `${base}/${id}${action}?locale=${locale}`;
  return {
    create: (locale, data) => staff.post(`${base}?locale=${locale}`, data),
    read: (id, locale) => staff.get(at(id, '', locale)),
    save: (id, locale, data) => staff.put(at(id, '', locale), data),
    publish: (id, locale, data = {}) => staff.post(at(id, '/actions/publish', locale), data),
    unpublish: (id, locale) => staff.post(at(id, '/actions/unpublish', locale), {}),
    discard: (id, locale) => staff.post(at(id, '/actions/discard', locale), {}),
    clone: (id, locale) => staff.post(`${base}/auto-clone/${id}?locale=${locale}`, {}),
    remove: (id, locale) => staff.delete(at(id, '', locale)),
    bulk: (action, documentIds) =>
      staff.post(`${base}/actions/${action}?locale=tr`, { documentIds }),
  };
}

export async function addMedia(staff, file) {
  const [stored] = await bodyOf(staff.post('/cms/upload', multipart({ files: file })));
  return stored;
}

export function samplePng(width = 40, height = 20) {
  return sharp({ create: { width, height, channels: 3, background: '#0b5cad' } })
    .png()
    .toBuffer();
}

export async function addImage(staff) {
  const bytes = await samplePng();
  return addMedia(staff, { name: `${unique('image')}.png`, bytes, type: 'image/png' });
}

/** Newest first. The settings' id is `settings`. */
export async function historyOf(staff, id) {
  return (await bodyOf(staff.get(`/api/history?recordId=${id}&pageSize=100`))).items;
}

export function restore(staff, entry, body = {}) {
  return staff.post(`/api/history/${entry.id}/restore`, body);
}

/** The audit log's actions on a record, oldest first. */
export async function auditOf(admin, id, recordType = 'content') {
  const { items } = await bodyOf(
    admin.get(`/api/audit-events?recordType=${recordType}&recordId=${id}`),
  );
  return items.map(({ action }) => action.split('.')[1]).reverse();
}

/** The records of each list, by the list's key. */
export async function everyList(staff) {
  const itemsOf = async (key) => (await bodyOf(staff.get(`${pathOf(key)}?pageSize=100`))).items;
  return Object.fromEntries(
    await Promise.all(LIST_KEYS.map(async (key) => [key, await itemsOf(key)])),
  );
}
