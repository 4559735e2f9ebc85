import { useIntl } from 'react-intl';
import type { OwnTextName } from '../texts/own-texts';

export function useText(): (name: OwnTextName | 'invalidLink') => string {
  const { formatMessage } = useIntl();
  return (name) => formatMessage({ id: `mihenk.${name}` });
}
