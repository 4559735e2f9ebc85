import type { PublicSettings } from '@mihenk/shared/content/public-content';
import { pick } from '@mihenk/shared/content/translation';
import type { Language } from '@mihenk/shared/language';
import { localizedPath, PAGES } from '@mihenk/shared/urls';
import { pictureOf } from './entries';
import { localize, phoneOf } from './localize';
import type { Company, Pictures } from './model';

const NETWORKS = ['linkedin', 'twitter', 'facebook', 'instagram', 'youtube'] as const;

function locationOf(typed: string | null): Company['location'] {
  const [latitude = NaN, longitude = NaN] = (typed ?? '').split(',').map(Number.parseFloat);
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180
    ? { latitude, longitude }
    : undefined;
}

export function companyOf(
  settings: PublicSettings,
  language: Language,
  pictures: Pictures,
): Company {
  const { siteName, tagline, description, logoAlt, email, address, workingHours, directions } =
    localize(settings, language);
  const documents = localize(settings.documents, language);
  const library = localizedPath(PAGES.documents, language);
  const { experience, projects, customers } = settings.stats;
  return {
    siteName,
    tagline,
    description,
    logoAlt,
    email,
    address,
    workingHours,
    directions,
    logo: pictureOf(settings.logo, pictures),
    phone: phoneOf(settings.phone),
    location: locationOf(settings.mapLocation),
    social: NETWORKS.flatMap((network) => {
      const href = settings.socialMedia[network];
      return href ? [{ network, href }] : [];
    }),
    figures: [experience, projects, customers].map((figure) => ({
      value: figure.value,
      label: pick(figure, 'labelTr', language),
    })),
    seo: localize(settings.seo, language),
    privacy: {
      href: documents.privacyDeclarationUrl.value?.url ?? library,
      version: documents.privacyDeclarationVersion,
    },
    termsHref: documents.termsUrl.value?.url ?? library,
  };
}
