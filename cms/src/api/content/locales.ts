import type { Core } from '@strapi/strapi';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@mihenk/shared/language';

const NAMES: Record<Language, string> = { tr: 'Türkçe', en: 'English' };

export async function ensureLocales(cms: Core.Strapi): Promise<void> {
  const locales = cms.plugin('i18n').service('locales');
  for (const code of LANGUAGES) {
    const name = NAMES[code];
    const stored: { id: number; name: string } | null = await locales.findByCode(code);
    if (!stored) await locales.create({ code, name });
    else if (stored.name !== name) await locales.update({ id: stored.id }, { name });
  }
  await locales.setDefaultLocale({ code: DEFAULT_LANGUAGE });
}
