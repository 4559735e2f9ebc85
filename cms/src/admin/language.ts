import { useIntl } from 'react-intl';
import {
  DEFAULT_LANGUAGE,
  firstLanguage,
  LANGUAGE_STORAGE_KEY,
  PANEL_LANGUAGE_COOKIE,
  type Language,
} from '@mihenk/shared/language';
import { SERVER } from '@mihenk/shared/urls';

const STRAPI_LANGUAGE_KEY = 'strapi-admin-language';

/** Opens the panel in the language chosen on the site or in the admin area. */
export function followSiteLanguage(): void {
  const chosen = localStorage.getItem(LANGUAGE_STORAGE_KEY) ?? '';
  const language = firstLanguage([chosen, ...navigator.languages]) ?? DEFAULT_LANGUAGE;
  localStorage.setItem(STRAPI_LANGUAGE_KEY, language);
  document.cookie = `${PANEL_LANGUAGE_COOKIE}=${language}; path=${SERVER.cms}; samesite=strict`;
}

export function useLanguage(): Language {
  return firstLanguage([useIntl().locale]) ?? DEFAULT_LANGUAGE;
}
