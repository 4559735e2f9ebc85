import { useSearchParams } from 'react-router-dom';

export function useLinkToken(): string {
  return useSearchParams()[0].get('token') ?? '';
}
