import { requests } from '@mihenk/shared/contracts/requests';
import type { Language, Text } from '@mihenk/shared/language';
import { useApi } from '../../api/queries';

interface Option {
  value: string;
  label: string;
}

export function optionsOf(choices: Record<string, Text>, language: Language): Option[] {
  return Object.entries(choices).map(([value, text]) => ({ value, label: text[language] }));
}

export function useOwnerOptions(): Option[] {
  const owners = useApi(requests.owners).data?.items ?? [];
  return owners.map(({ id, fullName }) => ({ value: id, label: fullName }));
}
