import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Language } from '@mihenk/shared/language';
import { now } from '../../../db/time';
import { disposition } from '../../../http/disposition';
import type { Stream } from '../../../http/send-bytes';
import { config } from '../../../runtime/current-config';
import { wallClock } from '../../../spreadsheets/sheet';
import { recordAudit } from '../../audit/record-audit';
import { readSettings } from '../../content';
import { dossierOf, type Reader } from '../dossier';
import { dossierPage, type Line } from '../dossier-page';
import { WORDS } from '../dossier-words';
import { findHoldings } from '../holdings';

const FILE_NAME = { tr: 'kisisel-veriler.html', en: 'personal-data.html' };

export async function exportAddress(email: string, language: Language): Promise<Stream> {
  const { timeZone } = config();
  const reader: Reader = {
    language,
    word: (key) => WORDS[key][language],
    time: wallClock(timeZone),
  };
  const held = await findHoldings(email);
  const { siteName, siteNameEn } = await readSettings();
  const head: Line[] = [
    [reader.word('controller'), (language === 'en' && siteNameEn) || siteName],
    [reader.word('email'), email],
    [reader.word('madeAt'), `${reader.time(now())} (${timeZone})`],
  ];
  const page = dossierPage(head, await dossierOf(held, reader), language);
  await recordAudit('privacy.exported', held.account?.id ?? randomUUID(), {
    requests: held.requestIds.length,
    chats: held.chatIds.length,
  });
  return {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Disposition': disposition('attachment', FILE_NAME[language]),
    },
    open: () => Readable.from([page]),
  };
}
