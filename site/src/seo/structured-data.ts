import type { Company, Entry } from '../cms/model';

export type Thing = Record<string, unknown>;

const COMPANY_ID = '/#company';

export function companyData(company: Company, site: URL): Thing {
  return {
    '@type': 'Organization',
    '@id': new URL(COMPANY_ID, site),
    name: company.siteName.value,
    description: company.description.value ?? undefined,
    url: site,
    logo: new URL(company.logo?.src ?? '/favicon.svg', site),
    telephone: company.phone?.text,
    email: company.email ?? undefined,
    address: company.address.value ?? undefined,
    sameAs: company.social.map(({ href }) => href),
  };
}

export function serviceData(service: Entry, site: string): Thing {
  return {
    '@type': 'Service',
    name: service.title.value,
    description: service.excerpts.list,
    url: new URL(service.href, site),
    provider: { '@id': new URL(COMPANY_ID, site) },
  };
}

export function articleData(article: Entry, site: string): Thing {
  return {
    '@type': 'NewsArticle',
    headline: article.title.value,
    inLanguage: article.content.language,
    datePublished: article.date ?? article.createdAt,
    dateModified: article.updatedAt,
    image: article.picture && new URL(article.picture.src, site),
    url: new URL(article.href, site),
    author: { '@id': new URL(COMPANY_ID, site) },
  };
}

/** For a script element, which a `<` in an editor's text could otherwise end. */
export function jsonLd(thing: Thing): string {
  return JSON.stringify({ '@context': 'https://schema.org', ...thing }).replaceAll('<', '\\u003c');
}
