import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { isMedia } from '@mihenk/shared/content/field';
import { describeProblem, Refusal } from '@mihenk/shared/errors';
import { say, type Text, type TextParams } from '@mihenk/shared/language';
import { currentLanguage } from '../../runtime/request-context';
import { setAt, slotsOf, valueAt, type Slot, type Values } from '../content/store/values';
import { ownUploadsIn } from '../media/addresses';
import { findFiles } from '../media/files';

export const NOTES = {
  refused: {
    tr: '“{field}” geri yüklenemedi: {reason}',
    en: '“{field}” could not be restored: {reason}',
  },
  fileGone: {
    tr: '“{field}” geri yüklenemedi: dosyası medya kütüphanesinden silinmiş.',
    en: '“{field}” could not be restored: its file was deleted from the media library.',
  },
  filesGoneFromText: {
    tr: '“{field}” alanında kullanılan bazı dosyalar silinmiş. Görselleri ve bağlantıları metinden çıkarıldı.',
    en: 'Some files used in “{field}” were deleted. Their images and links were taken out of the text.',
  },
  hiddenForItsFile: {
    tr: 'Kayıt gizli olarak geri getirildi. Yeni bir dosya seçtikten sonra etkinleştirin.',
    en: 'The record is back, but hidden. Choose a new file, then activate it.',
  },
  adminsOnly: {
    tr: '“{settings}” bölümünü yalnızca yöneticiler değiştirebilir; olduğu gibi bırakıldı.',
    en: 'Only admins may change “{settings}”, so it was left as it is.',
  },
} satisfies Record<string, Text>;

// The sanitiser quotes every attribute and escapes `<`, `>` and `"` inside it.
const IMAGE = /<img\b[^>]*>/g;
const LINK = /(<a\b[^>]*>)([^]*?)<\/a>/g;

/** The old values on their way back, less whatever turns out not to be possible today. */
export class Restoration {
  readonly values: Values = {};
  readonly notes: string[] = [];
  private readonly slots: Slot[];

  constructor(descriptors: readonly Descriptor[], snapshot: Values, only?: string[]) {
    this.slots = descriptors
      .flatMap(slotsOf)
      .filter(({ attribute }) => only?.includes(attribute.path[0] ?? '') ?? true);
    for (const { path } of this.slots) setAt(this.values, path, valueAt(snapshot, path));
  }

  note(text: Text, params?: TextParams): void {
    this.notes.push(say(text, currentLanguage(), params));
  }

  /** A file that is in use cannot be deleted, but one that only the history names can. */
  async leaveOutDeletedFiles(): Promise<void> {
    for (const slot of this.slots) {
      const value = valueAt(this.values, slot.path);
      if (typeof value !== 'string') continue;
      const gone = new Set(ownUploadsIn(value));
      if (gone.size === 0) continue;
      for (const { url } of await findFiles({ url: [...gone] })) gone.delete(url);
      if (gone.size === 0) continue;

      const isText = slot.attribute.field.kind === 'richText';
      const isGone = (tag: string): boolean => ownUploadsIn(tag).some((url) => gone.has(url));
      if (isText) {
        const html = value
          .replace(IMAGE, (tag) => (isGone(tag) ? '' : tag))
          .replace(LINK, (link, tag: string, text: string) => (isGone(tag) ? text : link));
        this.replace(slot, html, NOTES.filesGoneFromText);
      } else if (isMedia(slot.attribute.field)) {
        this.replace(slot, undefined, NOTES.fileGone);
      }
    }
  }

  /** Tries again without the values that today's rules refuse, such as a slug that is taken. */
  async save(write: () => Promise<unknown>): Promise<void> {
    let first: unknown;
    for (;;) {
      try {
        return void (await write());
      } catch (error) {
        if (!(error instanceof Refusal) || !error.fields) throw error;
        first ??= error;
        if (!this.leaveOut(error)) throw first;
      }
    }
  }

  private leaveOut({ fields = {} }: Refusal): boolean {
    const before = this.notes.length;
    for (const slot of this.slots) {
      const problem = fields[slot.name];
      if (!problem || valueAt(this.values, slot.path) === undefined) continue;
      this.replace(slot, undefined, NOTES.refused, describeProblem(problem, currentLanguage()));
    }
    return this.notes.length > before;
  }

  private replace(slot: Slot, value: unknown, text: Text, reason = ''): void {
    setAt(this.values, slot.path, value);
    const label = slot.attribute.labels.map((each) => each[currentLanguage()]).join(' › ');
    this.note(text, { field: slot.language === 'en' ? `${label} (EN)` : label, reason });
  }
}
