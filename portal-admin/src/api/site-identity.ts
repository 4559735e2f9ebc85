import { localizedPath, PAGES, SERVER } from '@mihenk/shared/urls';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLanguage } from '../locales/use-texts';

interface Identity {
  siteName: string;
  siteNameEn: string | null;
  logo: { url: string } | null;
  documents: {
    privacyDeclarationUrl: { url: string } | null;
    privacyDeclarationUrlEn: { url: string } | null;
    privacyDeclarationVersion: string | null;
  };
}

const QUERY = `{ settings { siteName siteNameEn logo { url } documents {
  privacyDeclarationUrl { url } privacyDeclarationUrlEn { url } privacyDeclarationVersion
} } }`;

const PRODUCT_NAME = 'Mihenk';

async function readIdentity(): Promise<Identity> {
  const response = await fetch(SERVER.graphql, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query: QUERY }),
  });
  const { data } = (await response.json()) as { data: { settings: Identity } };
  return data.settings;
}

function useIdentity(): UseQueryResult<Identity> {
  return useQuery({ queryKey: ['identity'], queryFn: readIdentity, staleTime: Infinity });
}

/** The firm's name and logo, as its public site shows them. Nothing while they load. */
export function useSiteIdentity(): { name: string; logo?: string } | undefined {
  const language = useLanguage();
  const { data, isError } = useIdentity();
  if (!data) return isError ? { name: PRODUCT_NAME } : undefined;
  return { name: (language === 'en' && data.siteNameEn) || data.siteName, logo: data.logo?.url };
}

/** The notice that the site's own forms link to. Nothing while it loads. */
export function usePrivacyDeclaration(): { href: string; version: string | null } | undefined {
  const language = useLanguage();
  const documents = useIdentity().data?.documents;
  if (!documents) return undefined;
  const file =
    (language === 'en' && documents.privacyDeclarationUrlEn) || documents.privacyDeclarationUrl;
  return {
    href: file?.url ?? localizedPath(PAGES.documents, language),
    version: documents.privacyDeclarationVersion,
  };
}
