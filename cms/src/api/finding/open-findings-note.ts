import type { Text } from '@mihenk/shared/language';
import { table } from '../../db/database';

const NOTE: Text = {
  tr: 'Giderilmesi gereken bulgular var. Son tarihlerini portalın “Bulgular” sayfasında görebilir, oradan yanıtlayabilirsiniz.',
  en: 'There are findings to put right. The portal’s “Findings” page shows their deadlines and takes your answers.',
};

/** For the mail of a release, by which the findings of a draft first reach the customer. */
export async function openFindingsNote(reports: readonly { id: string }[]): Promise<Text[]> {
  const ids = reports.map(({ id }) => id);
  const open = table('findings').whereIn('document_id', ids).where({ state: 'open' });
  return (await open.first('id')) ? [NOTE] : [];
}
