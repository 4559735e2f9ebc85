import { ArrowLeft } from '@strapi/icons';
import type { StrapiApp } from '@strapi/strapi/admin';
import { APP } from '@mihenk/shared/urls';

export const LOGO = '/favicon.svg';

export const THEME = {
  light: {
    colors: {
      primary100: '#e8f1fb',
      primary200: '#bfd9f4',
      primary500: '#2b7ccd',
      primary600: '#0b5cad',
      primary700: '#08488a',
      buttonPrimary500: '#08488a',
      buttonPrimary600: '#0b5cad',
    },
  },
  dark: {
    colors: {
      primary500: '#5aa9f0',
      primary600: '#7dbcf5',
      primary700: '#7dbcf5',
      buttonPrimary500: '#2b7ccd',
      buttonPrimary600: '#0b5cad',
    },
  },
};

/** Strapi has no setting for its name in the title, nor for its banner about the media library. */
export function applyBrand(): void {
  const rename = (): void => {
    const title = document.title.replace(/Strapi(?: Admin)?$/, 'Mihenk');
    if (title !== document.title) document.title = title;
  };
  new MutationObserver(rename).observe(document.head, { childList: true, subtree: true });
  rename();

  // The key ends in the project's id at Strapi, which is unknown while loading and then `false`.
  for (const legacy of [true, false]) {
    for (const project of [undefined, false]) {
      localStorage.setItem(
        `STRAPI_MEDIA_LIBRARY_BANNER_DISMISSED_FOR_${legacy}:${project}`,
        'true',
      );
    }
  }
}

export function addWayBack(app: StrapiApp): void {
  app.addMenuLink({
    to: `${location.origin}${APP.admin}`,
    target: '_self',
    icon: ArrowLeft,
    intlLabel: { id: 'mihenk.backToAdmin', defaultMessage: 'Back to the admin area' },
    permissions: [],
    position: 8,
  });
}
