import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bodyOf, multipart, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addItem, addReportOn, cover, getItem, inDays } from './support/equipment';
import { addCorrection, addOrganization, addReleased, IN_ENGLISH } from './support/people';
import { csvOf, xlsxOf } from './support/workbooks';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const upload = (path, bytes, options) =>
  admin.post(`/api${path}`, multipart({ file: { name: 'liste.csv', bytes } }), options);
const itemsOf = async (query) =>
  (await bodyOf(admin.get(`/api/equipment?sort=name&${query}`))).items;
const counts = (created, updated, unchanged) => ({ created, updated, unchanged, problems: [] });

async function newRegister() {
  const { id } = await addOrganization(admin);
  const own = `organizationId=${id}`;
  return {
    id,
    send: (bytes, more = '', options = {}) =>
      bodyOf(upload(`/equipment/import?${own}${more}`, bytes, options)),
    items: () => itemsOf(own),
    sites: async () => (await bodyOf(admin.get(`/api/sites?${own}`))).items.map(({ name }) => name),
    events: async () =>
      (
        await bodyOf(
          admin.get(`/api/audit-events?recordId=${id}&action=organization.equipmentImported`),
        )
      ).items,
  };
}

describe('equipment', () => {
  test('each sample gives the expected rows, once', async () => {
    const names = ['clean', 'english', 'excel-windows'].map((name) => `equipment-${name}.csv`);
    const expected = JSON.parse(sample('equipment.expected.json'));
    for (const [index, name] of names.entries()) {
      const register = await newRegister();
      expect(await register.send(sample(name))).toMatchObject(counts(4, 0, 0));
      const items = await register.items();
      expect(items).toHaveLength(4);
      expect(items).toEqual(
        expect.arrayContaining(expected.map((row) => expect.objectContaining(row))),
      );
      expect(await register.send(sample(names.at(index - 1)))).toMatchObject(counts(0, 0, 4));
      expect(await register.items()).toEqual(items);
      expect(await register.events()).toMatchObject([{ details: { created: 4, newSites: 2 } }]);
    }
  });

  test('a preview and a file with problems write nothing, and say what and where', async () => {
    const register = await newRegister();
    const type = unique('Örnek Tür');
    const rows = [
      ['Liste'],
      [],
      ['Ekipman Adı', 'Seri No', 'Tür', 'Tesis', 'Son Kontrol'],
      ['Vinç', 'İSK-7', type, 'Gebze', '05.03.2025'],
    ];
    expect(await register.send(xlsxOf(rows), '&dryRun=true')).toMatchObject({
      ...counts(1, 0, 0),
      newSites: ['Gebze'],
      newTypes: [type],
      notes: [{ row: 4, code: 'import_note_no_interval' }],
      changes: [{ row: 4, action: 'created', values: { lastInspectionDate: '2025-03-05' } }],
    });

    const faulty = xlsxOf([...rows, [], ['Kazan', 'isk-7', '', '', '31.02.2026']]);
    expect(await register.send(faulty, '', IN_ENGLISH)).toMatchObject({
      created: 0,
      problems: [
        { row: 6, column: 'Seri No', letter: 'B', message: '“isk-7” is also in row 4.' },
        { row: 6, column: 'Son Kontrol', message: 'There is no such day as “31.02.2026”.' },
      ],
    });
    expect([await register.items(), await register.sites(), await register.events()]).toEqual([
      [],
      [],
      [],
    ]);
    expect((await bodyOf(admin.get(`/api/equipment-types?q=${type}`))).total).toBe(0);
  });

  test('a later file changes only what it fills in', async () => {
    const register = await newRegister();
    await register.send(
      csvOf([
        ['Name', 'Serial', 'Type', 'Maker', 'Last inspection', 'Next due'],
        ['Cephe', '7', 'scaffold', 'Örnek', '01.01.2025', '01.03.2025'],
      ]),
    );
    const later = [
      ['Kod', 'Kim', 'Gün'],
      ['7', '', '31.08.2025'],
    ];
    const mapping = '&mapping=A:serialNumber,B:maker,C:lastInspectionDate';
    expect(await register.send(csvOf([...later, ['8']]), mapping)).toMatchObject({
      problems: [{ row: 3, column: 'Kod', code: 'import_unknown_record' }],
    });
    expect(await register.send(csvOf(later), mapping)).toMatchObject({
      ...counts(0, 1, 0),
      changes: [{ changed: ['lastInspectionDate', 'nextDueDate'] }],
    });
    expect(await register.items()).toMatchObject([
      {
        name: 'Cephe',
        type: 'İskele',
        maker: 'Örnek',
        intervalMonths: 6,
        nextDueDate: '2026-02-28',
      },
    ]);
  });

  test('rows without a serial number are not doubled, even by two imports at once', async () => {
    const register = await newRegister();
    const file = (last) =>
      csvOf([
        ['Ad', 'Tesis', 'Kapasite', 'Son Kontrol'],
        ...Array.from({ length: 1100 }, (_, index) => [
          'Yangın Tüpü',
          'Depo',
          `${index % 3} kg`,
          index ? '01.01.2025' : last,
        ]),
        ['Yangın Tüpü', 'Ofis'],
      ]);
    const both = await Promise.all([1, 2].map(() => register.send(file('02.01.2025'))));
    expect(both.sort((a, b) => a.created - b.created)).toMatchObject([
      counts(0, 0, 1101),
      counts(1101, 0, 0),
    ]);
    expect(await register.sites()).toEqual(['Depo', 'Ofis']);
    expect(await register.send(file('03.01.2025'))).toMatchObject(counts(0, 1, 1100));
  });

  test('an export comes back unchanged, and a report’s dates do not stick to its item', async () => {
    const register = await newRegister();
    await register.send(sample('equipment-clean.csv'));
    const fields = { name: '=Tüp', serialNumber: null, intervalMonths: 12 };
    await addItem(admin, register.id, { ...fields, status: 'retired', year: 2019, maker: '-' });
    const item = await addItem(admin, register.id, { ...fields, lastInspectionDate: inDays(-9) });
    const report = await addReportOn(admin, register.id, [
      { equipmentId: item.id, inspectionDate: inDays(-9), nextDueDate: inDays(40) },
    ]);
    for (const query of ['language=tr', 'language=en', 'format=csv']) {
      const { bytes } = await admin.get(
        `/api/equipment/export?organizationId=${register.id}&${query}`,
      );
      expect(await register.send(bytes), query).toMatchObject(counts(0, 0, 6));
    }
    await bodyOf(admin.post(`/api/documents/${report.id}/suspend`));
    expect((await getItem(admin, item.id)).nextDueDate).toBe(item.nextDueDate);
  });

  test('a report’s result and dates give way only to a later inspection, and the preview warns', async () => {
    const register = await newRegister();
    const fields = { serialNumber: '7', lastInspectionDate: inDays(-60) };
    const { id } = await addItem(admin, register.id, fields);
    const notesOf = async (last, due) =>
      (
        await register.send(
          csvOf([
            ['Seri No', 'Son Kontrol', 'Sonraki Kontrol'],
            ['7', last, due],
          ]),
        )
      ).notes.map(({ code }) => code);
    expect(await notesOf(inDays(-70), inDays(-5))).toEqual(['import_note_earlier']);

    await addReportOn(admin, register.id, [
      { equipmentId: id, result: 'unfit', inspectionDate: inDays(-70) },
    ]);
    for (const last of ['', inDays(-70)]) {
      expect(await notesOf(last, inDays(300))).toEqual(['import_note_report_wins']);
      expect(await getItem(admin, id)).toMatchObject({ result: 'unfit', nextDueDate: inDays(-5) });
    }
    expect(await notesOf(inDays(-1), inDays(300))).toEqual(['import_note_unfit_ends']);
  });

  test('an empty site or a dash for a name keeps what is stored, and a type brings its interval', async () => {
    const register = await newRegister();
    const header = ['Ad', 'Seri No', 'Tesis', 'Tür'];
    await register.send(csvOf([header, ['Tüp', '', 'Depo'], ['Cephe', '7']]));
    expect(await register.send(csvOf([header, ['Tüp'], ['-', '7', '', 'İskele']]))).toMatchObject(
      counts(0, 1, 1),
    );
    expect(await register.items()).toMatchObject([
      { name: 'Cephe', intervalMonths: 6 },
      { name: 'Tüp', site: 'Depo' },
    ]);
  });

  test('the list of one organization on record does not land in another', async () => {
    const register = await newRegister();
    const { name } = await addOrganization(admin);
    const sendFor = (firm) =>
      register.send(
        csvOf([
          ['Ad', 'Firma'],
          ['Vinç', firm],
        ]),
      );
    expect((await sendFor(name)).problems).toMatchObject([{ code: 'import_other_organization' }]);
    expect((await sendFor(`${name} A.Ş.`)).notes).toMatchObject([
      { code: 'import_note_other_name' },
    ]);
  });

  test('a list of several organizations does not land in one', async () => {
    const register = await newRegister();
    const { problems } = await register.send(
      csvOf([
        ['Ad', 'Firma'],
        ['Vinç', 'A'],
        ['Kazan', 'B'],
      ]),
    );
    expect(problems).toMatchObject(
      [2, 3].map((row) => ({ row, column: 'Firma', code: 'import_other_organization' })),
    );
  });

  test('what cannot be read, or is past a limit, is refused', async () => {
    const path = `/equipment/import?organizationId=${(await newRegister()).id}`;
    const refusal = async (...request) => {
      const { status, body } = await upload(...request);
      return [status, body.error?.code];
    };
    expect(await refusal(path, '')).toEqual([400, 'file_empty']);
    expect(await refusal(path, xlsxOf([['Ad']]).subarray(0, 500))).toEqual([400, 'import_damaged']);
    expect(await refusal(path, `Ad\n${'A\n'.repeat(60_000)}`)).toEqual([
      413,
      'import_too_many_rows',
    ]);
    expect(await refusal(path, Buffer.alloc(20 * 1024 * 1024 + 1))).toEqual([
      413,
      'file_too_large',
    ]);
    expect(await refusal(`${path}&mapping=A:name,B:name`, 'Ad')).toEqual([400, 'import_mapping']);
    expect(await refusal('/equipment/import?organizationId=none', 'Ad')).toEqual([
      404,
      'not_found',
    ]);
  });
});

test('every column of each template is understood', async () => {
  const { id } = await newRegister();
  for (const [kind, language, columns] of [
    ['equipment', 'tr', 11],
    ['equipment', 'en', 11],
    ['organizations', 'tr', 4],
    ['organizations', 'en', 4],
  ]) {
    const { bytes } = await admin.get(`/api/${kind}/import/template?language=${language}`);
    const { layout, problems } = await bodyOf(
      upload(`/${kind}/import?organizationId=${id}`, bytes),
    );
    expect(layout.columns.filter(({ field }) => field)).toHaveLength(columns);
    expect(problems).toMatchObject([{ code: 'import_no_rows' }]);
  }
});

test('organizations are known by tax number, or else by name', async () => {
  const known = await addOrganization(admin, unique('Örnek Çelik'));
  const name = unique('Örnek Döküm');
  const [first, second] = [1, 2].map((digit) => `0${digit}${String(Date.now()).slice(-8)}`);
  const send = (...rows) =>
    bodyOf(upload('/organizations/import', xlsxOf([['Ünvan', 'VKN', 'Adres'], ...rows])));
  const rows = [
    [known.name, first],
    [name, second, 'Örnek Mah.\nGebze'],
  ];

  expect((await send(...rows, ['Başka', first], [name])).problems).toMatchObject([
    { row: 4, column: 'VKN', code: 'import_repeated' },
    { row: 5, column: 'Ünvan', code: 'import_repeated' },
  ]);
  expect(await send(...rows)).toMatchObject(counts(1, 1, 0));
  expect(await send(...rows)).toMatchObject(counts(0, 0, 2));
  expect(await send([`${name} A.Ş.`, second])).toMatchObject(counts(0, 1, 0));
  expect((await bodyOf(admin.get(`/api/organizations/${known.id}`))).taxNumber).toBe(first);
  expect((await bodyOf(admin.get(`/api/organizations?taxNumber=${second}`))).items).toMatchObject([
    { name: `${name} A.Ş.`, address: 'Örnek Mah.\nGebze' },
  ]);
});

test('file names are matched by serial or report number, within the organization', async () => {
  const { id: organizationId } = await newRegister();
  const tank = await addItem(admin, organizationId, { serialNumber: 'HT-2019/44' });
  const crane = await addItem(admin, organizationId, { serialNumber: '00417' });
  await addItem(admin, (await newRegister()).id, { serialNumber: 'X-9' });
  const reportNumber = unique('R');
  const waiting = await bodyOf(
    admin.post('/api/documents', multipart({ organizationId, reportNumber })),
  );
  await bodyOf(
    cover(
      admin,
      waiting.id,
      [tank, crane].map(({ id }) => ({ equipmentId: id })),
    ),
  );
  const file = { name: 'Eski 00417.pdf', bytes: samplePdf() };
  const filed = await addReleased(admin, organizationId, { file });
  await addCorrection(admin, filed.id);

  const names = [
    'ht_2019_44 05.03.2025.pdf',
    '00417 HT-2019-44.pdf',
    'X-9.pdf',
    `${reportNumber} 00417.pdf`,
    file.name,
  ];
  const files = names.map((name) => ({ name, size: file.bytes.length }));
  const { items } = await bodyOf(
    admin.post('/api/equipment/import/matches', { organizationId, files }),
  );
  expect(items).toMatchObject([
    { items: [{ id: tank.id }], isAmbiguous: false, date: '2025-03-05', document: null },
    { items: [{ id: crane.id }, { id: tank.id }], isAmbiguous: true },
    { items: [], isAmbiguous: false },
    { items: [{}, {}], isAmbiguous: false, document: { id: waiting.id, file: 'waiting' } },
    { items: [{ id: crane.id }], document: { id: filed.id, file: 'same', equipmentIds: [] } },
  ]);
});
