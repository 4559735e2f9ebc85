import type { MediaFile } from '@mihenk/shared/contracts/media';
import { multipart } from '../../harness/client';
import { unique } from '../../harness/samples';
import type { Dice } from './dice';
import type { Subject, Writer } from './ledger';
import { auditOf, onlyItemOf, sha256, somePdf, type Stage } from './stage';

interface State {
  file: string;
  audit: string[];
}

function newMedia({ admin }: Stage): Subject<State> {
  const name = `${unique('sample')}.pdf`;
  return {
    name,
    known: null,
    async observe(): Promise<State | null> {
      const found = await onlyItemOf<MediaFile>(admin, `/api/media?q=${name}`);
      if (!found) return null;
      const { bytes } = await admin.get(found.url);
      return { file: sha256(bytes), audit: await auditOf(admin, 'media', found.id) };
    },
  };
}

export function mediaWriter(stage: Stage, dice: Dice): Writer {
  const { ledger, admin } = stage;
  return async () => {
    const media = newMedia(stage);
    const bytes = somePdf(dice);
    const { id } = await ledger.change(
      'media uploaded',
      media,
      { file: sha256(bytes), audit: ['uploaded'] },
      admin.post<MediaFile>('/api/media', multipart({ file: { name: media.name, bytes } })),
    );
    if (dice.oneIn(2))
      await ledger.change('media deleted', media, null, admin.delete(`/api/media/${id}`));
  };
}
