import { once } from 'node:events';
import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerSession } from 'smtp-server';
import { freePort } from '../../ops/support/ports';
import { openMailbox, type Mail, type Mailbox } from './mailbox';

export interface Smtp extends Mailbox {
  /** For SMTP_URL. */
  url: string;
  folder: string;
  /** Refuses connections, as in an outage, until `restart`. */
  pause(): Promise<void>;
  restart(): Promise<void>;
  /** Stops it for good and removes its mail. */
  stop(): Promise<void>;
}

async function parse(raw: Buffer, { envelope }: SMTPServerSession): Promise<Mail> {
  const { from, subject = '', text = '', html } = await simpleParser(raw, { skipHtmlToText: true });
  return {
    to: envelope.rcptTo.map(({ address }) => address.toLowerCase()),
    from: from?.text ?? '',
    subject,
    text,
    html: html || '',
    links: text.match(/https?:\/\/[^\s<>]+/g) ?? [],
    raw: raw.toString(),
  };
}

export async function startSmtp(): Promise<Smtp> {
  const port = await freePort();
  const folder = await mkdtemp(path.join(tmpdir(), 'mihenk-mail-'));
  let server: SMTPServer | undefined;
  let count = 0;

  async function keep(mail: Mail): Promise<void> {
    const file = path.join(folder, String((count += 1)).padStart(8, '0'));
    await writeFile(file, JSON.stringify(mail));
    await rename(file, `${file}.json`);
  }

  async function pause(): Promise<void> {
    const closing = server;
    server = undefined;
    if (closing) await new Promise<void>((resolve) => closing.close(resolve));
  }

  async function restart(): Promise<void> {
    await pause();
    server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onData(stream, session, done): void {
        buffer(stream)
          .then((raw) => parse(raw, session))
          .then(keep)
          .then(() => done(), done);
      },
    });
    // A product that a test kills drops its connection, which is no fault of this server's.
    server.on('error', () => {});
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  await restart();
  return {
    ...openMailbox(folder),
    url: `smtp://127.0.0.1:${port}`,
    folder,
    pause,
    restart,
    stop: () => pause().then(() => rm(folder, { recursive: true, force: true })),
  };
}
