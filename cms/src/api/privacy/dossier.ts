import { AUDIT_ACTIONS } from '@mihenk/shared/audit-actions';
import type { Language } from '@mihenk/shared/language';
import { REQUEST_KINDS, REQUEST_STATES } from '@mihenk/shared/requests';
import { table } from '../../db/database';
import { exportChatsOf } from '../chat';
import { getChoice } from '../equipment/reminders/choice';
import { copiesOf, partDescription } from '../request/conversion/copies';
import { entries, type JoinedEntry } from '../request/entries';
import { factsOf } from '../request/request-facts';
import { presentRequest, withNames, type NamedRequest } from '../request/request-rows';
import type { Line, Section } from './dossier-page';
import { WORDS } from './dossier-words';
import { requestsOf, type Holdings } from './holdings';

export interface Reader {
  language: Language;
  word: (key: keyof typeof WORDS) => string;
  time: (instant: string) => string;
}

async function accountSections({ account }: Holdings, reader: Reader): Promise<Section[]> {
  if (!account) return [];
  const { language, word, time } = reader;
  const { id } = account;
  const sessions = await table('sessions').where({ account_id: id }).orderBy('created_at');
  const events = await table('audit_events')
    .where({ actor_id: id })
    .orWhere({ record_id: id })
    .orderBy('id');
  const documents = await table('documents')
    .where({ customer_id: id })
    .whereNotNull('released_revision')
    .orderBy('created_at');
  const answers = await table('finding_entries')
    .where({ author_id: id, step: 'answer' })
    .orderBy('created_at');
  const details: Line[] = [
    [word('name'), account.full_name],
    [word('email'), account.email],
    [word('phone'), account.phone],
    [word('company'), account.organization_name],
    [word('statedCompany'), account.company_name],
    [word('language'), account.language],
    [word('reminders'), (await getChoice(id)).enabled ? null : word('turnedOff')],
    [word('privacyVersion'), account.privacy_version],
    [word('createdAt'), time(account.created_at)],
    [word('lastSignIn'), account.last_login_at && time(account.last_login_at)],
  ];
  return [
    { title: WORDS.account, records: [details] },
    {
      title: WORDS.sessions,
      records: [sessions.map((row) => [time(row.created_at), `${row.address}\n${row.user_agent}`])],
    },
    {
      title: WORDS.activity,
      records: [events.map((row) => [time(row.created_at), AUDIT_ACTIONS[row.action][language]])],
    },
    { title: WORDS.documents, records: [documents.map((row) => [time(row.created_at), row.name])] },
    {
      title: WORDS.answers,
      records: [
        answers.map(({ created_at, photo_file_key, note }) => [
          photo_file_key ? `${time(created_at)}, ${word('withPhoto')}` : time(created_at),
          note,
        ]),
      ],
    },
  ];
}

async function requestRecords(held: Holdings, { language, word, time }: Reader): Promise<Line[][]> {
  const rows: NamedRequest[] = await withNames(requestsOf(held)).orderBy('created_at');
  const writings: JoinedEntry[] = await entries()
    .whereIn('request_id', requestsOf(held).select('id'))
    .whereIn('kind', ['note', 'reply'])
    .orderBy('request_entries.id');
  return rows.map((row) => [
    [REQUEST_KINDS[row.kind][language], row.reference],
    [word('receivedAt'), time(row.created_at)],
    [word('state'), REQUEST_STATES[row.state][language]],
    ...factsOf(presentRequest(row), language).map(({ label, value }): Line => [
      label[language],
      value,
    ]),
    [word('privacyVersion'), row.privacy_version],
    ...writings
      .filter((entry) => entry.request_id === row.id)
      .map(({ kind, text, created_at }): Line => [
        `${word(kind === 'note' ? 'note' : 'reply')}, ${time(created_at)}`,
        text,
      ]),
  ]);
}

async function chatRecords({ email }: Holdings, { word, time }: Reader): Promise<Line[][]> {
  return (await exportChatsOf(email)).map((chat) => [
    [word('createdAt'), time(chat.createdAt)],
    [word('name'), chat.customerName],
    [word('phone'), chat.customerPhone],
    [word('privacyVersion'), chat.privacyVersion],
    ...chat.messages.map(({ sender, text, timestamp }): Line => [
      `${sender === 'user' ? chat.customerName : word('staff')}, ${time(timestamp)}`,
      text,
    ]),
  ]);
}

async function contactRecords({ email }: Holdings, { word }: Reader): Promise<Line[][]> {
  const records: Line[][] = [];
  for (const contact of await table('contacts').where({ email }).orderBy('created_at')) {
    const organization = await table('organizations').where('id', contact.organization_id).first();
    records.push([
      [word('company'), organization?.name],
      [word('name'), contact.full_name],
      [word('position'), contact.position],
      [word('phone'), contact.phone],
    ]);
  }
  return records;
}

async function copyRecords({ conversions }: Holdings, { word }: Reader): Promise<Line[][]> {
  const records: Line[][] = [];
  for (const conversion of conversions) {
    const project = await table('projects').where('id', conversion.project_id).first();
    const job = await table('jobs').where('id', conversion.job_id).first();
    records.push([
      [word('project'), project && `${project.code} ${project.name}`],
      [word('job'), job?.title],
      [
        word('jobDescription'),
        job && partDescription(job.description, copiesOf(conversion)).copied,
      ],
    ]);
  }
  return records;
}

export async function dossierOf(held: Holdings, reader: Reader): Promise<Section[]> {
  // Subjects only: a body may hold a link that opens the account.
  const mails = held.mails
    .filter(({ recipient }) => recipient === held.email)
    .map((mail): Line => [reader.time(mail.created_at), mail.subject]);
  return [
    ...(await accountSections(held, reader)),
    { title: WORDS.requests, records: await requestRecords(held, reader) },
    { title: WORDS.chats, records: await chatRecords(held, reader) },
    { title: WORDS.contacts, records: await contactRecords(held, reader) },
    { title: WORDS.copies, records: await copyRecords(held, reader) },
    { title: WORDS.mails, records: [mails] },
  ];
}
