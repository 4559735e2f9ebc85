import { useSession } from '../../api/session';
import { useFormat } from '../../locales/format';

/** In the firm's time zone, as the date filter, the ZIP's index and the verification page are. */
export function useDocumentFormat(): ReturnType<typeof useFormat> {
  return useFormat(useSession().data?.timeZone);
}
