import fc from 'fast-check';
import { bodyOf, multipart } from '../../harness/client';
import { killBuilder } from '../../harness/releases';
import { addImage, addRecord, pathOf, samplePng } from './content';

/** Few, so that items take over each other's former addresses. */
const SLUGS = ['bir', 'iki', 'uc', 'archive', 'about'];
const TYPES = ['news', 'news', 'service', 'page', 'hero'];

const choose = (options, number) => options[number % options.length];

async function someRecord(admin, key, number) {
  return choose((await bodyOf(admin.get(`${pathOf(key)}?pageSize=100`))).items, number);
}

function editOf(key, changes) {
  return async ({ admin, images }, a, b) => {
    const record = await someRecord(admin, key, a);
    const { status, body } = await admin.patch(pathOf(key, record.id), changes(b, record, images));
    // A slug may be taken or reserved.
    if (status !== 200 && !/^slug_/.test(body.error.code)) throw new Error(JSON.stringify(body));
  };
}

const settings =
  (changes) =>
  ({ admin, images }, a) =>
    bodyOf(admin.patch('/api/settings', changes(a, images)));

/** Each takes the stage and two random numbers. */
export const EDITS = {
  add: ({ admin }, a, b) =>
    addRecord(admin, 'items', {
      type: choose(TYPES, a),
      title: `Yeni ${b}`,
      status: 'published',
      date: `${2020 + (b % 12)}-03-05`,
    }),
  text: editOf('items', (b) => ({ title: `Başlık ${b}`, contentEn: `<p>Text ${b}</p>` })),
  slug: editOf('items', (b) => ({ slug: choose(SLUGS, b) })),
  type: editOf('items', (b) => ({ type: choose(TYPES, b) })),
  order: editOf('items', (b) => ({ order: 1 + (b % 8), date: `${2020 + (b % 12)}-01-01` })),
  unpublish: editOf('items', (_, { status }) => ({
    status: status === 'draft' ? 'published' : 'draft',
  })),
  delete: async ({ admin }, a) =>
    bodyOf(admin.delete(pathOf('items', (await someRecord(admin, 'items', a)).id))),
  image: editOf('items', (b, _, images) => ({ image: choose(images, b).url })),
  imageInText: editOf('items', (b, _, images) => ({
    content: `<p>Resim</p><img src="${choose(images, b).url}" alt="">`,
  })),
  imageAlt: ({ admin, images }, a, b) =>
    bodyOf(admin.patch(`/api/media/${choose(images, a).id}`, { alt: `Açıklama ${b}` })),
  async replaceImage({ admin, images }, a, b) {
    const files = { name: 'new.png', type: 'image/png', bytes: await samplePng(41 + (b % 400)) };
    await bodyOf(admin.post(`/cms/upload?id=${choose(images, a).id}`, multipart({ files })));
  },
  menu: editOf('menuItems', (b, { isActive }) =>
    b % 2 ? { name: `Menü ${b}` } : { isActive: !isActive },
  ),
  region: editOf('regions', (b) => ({ description: `Bölge ${b}` })),
  category: editOf('labCategories', (b, { id }) => ({ name: `Tür ${id} ${b}` })),
  settings: settings((a, images) =>
    choose([{ siteName: `Firma ${a}` }, { logo: choose(images, a).url }], a),
  ),
  features: settings((a) => ({
    features: { multiLanguage: a % 3 > 0, maintenanceMode: a % 2 === 0 },
  })),
  // The builder that takes its place knows only what the last release tells it.
  async newBuilder(stage, a, b) {
    await killBuilder(stage.product);
    await bodyOf(
      stage.admin.patch(pathOf('regions', (await someRecord(stage.admin, 'regions', a)).id), {
        name: `Bölge ${b}`,
      }),
    );
  },
  // The server's clock cannot be moved, so the test makes this release itself.
  newYear: () => undefined,
};

/** Each kind of edit, as often as there are rounds, in a random order. */
export function randomEdits(seed, rounds) {
  const kinds = Array(rounds).fill(Object.keys(EDITS)).flat();
  const [shuffled] = fc.sample(fc.shuffledSubarray(kinds, { minLength: kinds.length }), {
    seed,
    numRuns: 1,
  });
  const numbers = fc.sample(fc.noBias(fc.tuple(fc.nat(9999), fc.nat(9999))), {
    seed,
    numRuns: kinds.length,
  });
  return shuffled.map((kind, index) => [kind, ...numbers[index]]);
}

/** Images that a field, a text and nothing uses, and enough articles for an archive. */
export async function prepareForEdits(admin) {
  const images = [await addImage(admin), await addImage(admin), await addImage(admin)];
  for (let number = 0; number < 19; number += 1) {
    await addRecord(admin, 'items', {
      type: 'news',
      status: 'published',
      title: `Haber ${number}`,
      date: `${2020 + (number % 4)}-06-01`,
      ...(number === 0 && { image: images[0].url }),
      ...(number === 1 && { content: `<p>Metin</p><img src="${images[1].url}" alt="">` }),
    });
  }
  return images;
}
