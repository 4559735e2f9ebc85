import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { waitFor } from './wait';

export interface Mail {
  /** The envelope's recipients, in lower case. */
  to: string[];
  from: string;
  subject: string;
  text: string;
  html: string;
  /** Every address in the text part. */
  links: string[];
  raw: string;
}

export interface Mailbox {
  /** What has arrived for this address so far, oldest first. */
  mailsTo(address: string): Promise<Mail[]>;
  /** The newest mail to this address whose subject or text matches, once there is one. */
  waitForMail(address: string, pattern?: RegExp): Promise<Mail>;
}

/** Mail is kept as files, so that test workers in other processes can read it. */
export function openMailbox(folder: string): Mailbox {
  // A file never changes, and a test that waits for a mail asks twenty times a second.
  const known = new Map<string, Promise<Mail>>();
  function read(name: string): Promise<Mail> {
    const mail = known.get(name) ?? readFile(path.join(folder, name), 'utf8').then(JSON.parse);
    known.set(name, mail);
    return mail;
  }

  async function mailsTo(address: string): Promise<Mail[]> {
    const names = (await readdir(folder)).filter((name) => name.endsWith('.json')).sort();
    const mails = await Promise.all(names.map(read));
    return mails.filter((mail) => mail.to.includes(address.toLowerCase()));
  }

  return {
    mailsTo,
    waitForMail: (address, pattern = /^/) =>
      waitFor(`a mail to ${address} that matches ${pattern}`, async () =>
        (await mailsTo(address)).findLast(
          (mail) => pattern.test(mail.subject) || pattern.test(mail.text),
        ),
      ),
  };
}
