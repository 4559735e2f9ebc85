import { SERVER } from '@mihenk/shared/urls';
import { useQuery } from '@tanstack/react-query';
import { useLanguage } from '../locales/use-texts';

interface Identity {
  siteName: string;
  siteNameEn: string | null;
  logo: { url: string } | null;
}

const PRODUCT_NAME = 'Mihenk';

async function readIdentity(): Promise<Identity> {
  const response = await fetch(SERVER.graphql, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query: '{ settings { siteName siteNameEn logo { url } } }' }),
  });
  const { data } = (await response.json()) as { data: { settings: Identity } };
  return data.settings;
}

/** The firm's name and logo, as its public site shows them. Nothing while they load. */
export function useSiteIdentity(): { name: string; logo?: string } | undefined {
  const language = useLanguage();
  const { data, isError } = useQuery({
    queryKey: ['identity'],
    queryFn: readIdentity,
    staleTime: Infinity,
  });
  if (!data) return isError ? { name: PRODUCT_NAME } : undefined;
  return { name: (language === 'en' && data.siteNameEn) || data.siteName, logo: data.logo?.url };
}
