import { Refusal } from '@mihenk/shared/errors';
import { Parser } from 'saxen';
import type { Zip } from './zip';

/** Text that has not come to a tag is searched again with each chunk, so it must have an end. */
const MAX_WITHOUT_TAG = 4 * 1024 * 1024;

export type Attributes = Partial<Record<string, string>>;

export interface XmlListener {
  open: (name: string, attributes: () => Attributes) => void;
  close?: (name: string) => void;
  text?: (text: string) => void;
  /** Asked between chunks. The rest of the part is then not unpacked. */
  isDone?: () => boolean;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Element names come without their prefix. No entity that the file itself defines is expanded. */
export async function readXml(zip: Zip, part: string, listener: XmlListener): Promise<void> {
  let sinceTag = 0;
  const parser = new Parser()
    .on('openTag', (name, attributes, decode) => {
      sinceTag = 0;
      listener.open(withoutPrefix(name), () => {
        const all = attributes();
        for (const key in all) all[key] = decode(all[key] ?? '');
        return all;
      });
    })
    .on('closeTag', (name) => listener.close?.(withoutPrefix(name)))
    // The parser's own decoding cuts a character reference to 16 bits.
    .on('text', (text, decode) => listener.text?.(decode(text.replace(/&#(\w+);/g, astral))))
    .on('cdata', (text) => listener.text?.(text));
  const decoder = new TextDecoder();
  for await (const chunk of zip.read(part)) {
    if (listener.isDone?.()) return;
    if (sinceTag > MAX_WITHOUT_TAG) throw new Refusal('import_damaged');
    sinceTag += chunk.length;
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.end();
}

function astral(reference: string, number: string): string {
  const code = Number(`0${number}`);
  return code > 0xffff ? String.fromCodePoint(code) : reference;
}

/** Gathers the text of a cell or of a shared string: its runs, without their reading aids. */
export class TextRuns {
  private text = '';
  private isInText = false;
  private isInAid = false;

  mark(element: string, isOpen: boolean): void {
    if (element === 't' || element === 'v') this.isInText = isOpen;
    else if (element === 'rPh') this.isInAid = isOpen;
  }

  add(text: string): void {
    if (this.isInText && !this.isInAid) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
  }
}
