import type { Text } from '../language';
import type { Permission } from '../permissions';
import type { Descriptor } from './descriptor';
import type { ValuesOf } from './field';

export interface SettingsDescriptor extends Descriptor {
  /** Who may change its fields. */
  permission: Permission;
}

const text = { kind: 'line', bilingual: true, max: 250 } as const;
const longText = { kind: 'paragraphs', bilingual: true, max: 2000 } as const;
const legalFile = { kind: 'file', bilingual: true, maxMb: 10 } as const;

function social(network: string): { kind: 'url'; label: Text } {
  return { kind: 'url', label: { tr: network, en: network } };
}

const statistic = {
  kind: 'group',
  fields: {
    value: { kind: 'line', label: { tr: 'Değer', en: 'Value' }, required: true, max: 20 },
    labelTr: { ...text, label: { tr: 'Etiket', en: 'Label' }, required: true, max: 60 },
  },
} as const;

const identity = {
  model: 'identity',
  label: { tr: 'Üst ve alt bilgi', en: 'Header and footer' },
  permission: 'content.manage',
  fields: {
    siteName: { ...text, label: { tr: 'Site adı', en: 'Site name' }, required: true, max: 100 },
    tagline: { ...text, label: { tr: 'Slogan', en: 'Tagline' } },
    description: { ...longText, label: { tr: 'Şirket açıklaması', en: 'Company description' } },
    logo: {
      kind: 'image',
      label: { tr: 'Logo', en: 'Logo' },
      hint: { tr: 'Önerilen boyut 200x80 px', en: 'Recommended size 200x80 px' },
      maxMb: 2,
      tooLarge: 'logo_too_large',
    },
    logoAlt: { kind: 'line', label: { tr: 'Logo alt metni', en: 'Logo alt text' }, max: 200 },
    phone: { kind: 'phone', label: { tr: 'Telefon', en: 'Phone' } },
    email: { kind: 'email', label: { tr: 'E-posta', en: 'E-mail' } },
    address: { ...longText, label: { tr: 'Adres', en: 'Address' }, max: 500 },
    workingHours: { ...longText, label: { tr: 'Çalışma saatleri', en: 'Working hours' }, max: 500 },
    socialMedia: {
      kind: 'group',
      label: { tr: 'Sosyal medya', en: 'Social media' },
      fields: {
        linkedin: social('LinkedIn'),
        twitter: social('Twitter'),
        facebook: social('Facebook'),
        instagram: social('Instagram'),
        youtube: social('YouTube'),
      },
    },
  },
} as const satisfies SettingsDescriptor;

const site = {
  model: 'site-setting',
  label: { tr: 'Site ayarları', en: 'Site settings' },
  permission: 'settings.manage',
  fields: {
    directions: { ...longText, label: { tr: 'Yol tarifi', en: 'Directions' } },
    mapLocation: {
      kind: 'coordinates',
      label: { tr: 'Harita konumu', en: 'Map location' },
      hint: {
        tr: 'Enlem ve boylam. Örnek: 40.8792, 29.3531',
        en: 'Latitude and longitude, for example 40.8792, 29.3531',
      },
    },
    seo: {
      kind: 'group',
      label: { tr: 'SEO', en: 'SEO' },
      fields: {
        metaTitle: {
          ...text,
          label: { tr: 'Meta başlık', en: 'Meta title' },
          hint: { tr: 'Önerilen: 50-60 karakter', en: 'Recommended: 50-60 characters' },
        },
        metaDescription: {
          ...longText,
          label: { tr: 'Meta açıklama', en: 'Meta description' },
          hint: { tr: 'Önerilen: 150-160 karakter', en: 'Recommended: 150-160 characters' },
          max: 500,
        },
        keywords: {
          ...longText,
          label: { tr: 'Anahtar kelimeler', en: 'Keywords' },
          hint: { tr: 'Virgülle ayırın', en: 'Separate with commas' },
          max: 500,
        },
      },
    },
    documents: {
      kind: 'group',
      label: { tr: 'Dökümanlar', en: 'Documents' },
      fields: {
        privacyDeclarationUrl: {
          ...legalFile,
          label: { tr: 'Gizlilik beyanı', en: 'Privacy declaration' },
        },
        privacyDeclarationVersion: {
          kind: 'line',
          label: { tr: 'Gizlilik beyanı sürümü', en: 'Privacy declaration version' },
          max: 40,
        },
        privacyDeclarationDate: {
          kind: 'day',
          label: { tr: 'Güncelleme tarihi', en: 'Date of update' },
        },
        termsUrl: { ...legalFile, label: { tr: 'Kullanım koşulları', en: 'Terms of use' } },
      },
    },
    stats: {
      kind: 'group',
      label: { tr: 'İstatistikler', en: 'Statistics' },
      fields: {
        experience: { ...statistic, label: { tr: 'Deneyim', en: 'Experience' } },
        projects: { ...statistic, label: { tr: 'Projeler', en: 'Projects' } },
        customers: { ...statistic, label: { tr: 'Müşteriler', en: 'Customers' } },
      },
    },
  },
} as const satisfies SettingsDescriptor;

const toggles = {
  model: 'feature-toggle',
  label: { tr: 'Özellikler', en: 'Features' },
  permission: 'settings.manage',
  fields: {
    features: {
      kind: 'group',
      label: { tr: 'Özellikler', en: 'Features' },
      fields: {
        multiLanguage: {
          kind: 'boolean',
          label: { tr: 'Çoklu dil desteği', en: 'Multi-language support' },
          default: true,
        },
        twoFactorAuth: {
          kind: 'boolean',
          label: { tr: 'İki faktörlü kimlik doğrulama', en: 'Two-factor authentication' },
          default: false,
        },
        emailNotifications: {
          kind: 'boolean',
          label: { tr: 'E-posta bildirimleri', en: 'E-mail notifications' },
          default: true,
        },
        maintenanceMode: {
          kind: 'boolean',
          label: { tr: 'Bakım modu', en: 'Maintenance mode' },
          hint: { tr: 'Siteyi geçici olarak kapatır.', en: 'Closes the site temporarily.' },
          default: false,
        },
      },
    },
  },
} as const satisfies SettingsDescriptor;

/** The settings are three records, because three groups of people may change them. */
export const SETTINGS_RECORDS = { identity, site, toggles };

export const SETTINGS_FIELDS = { ...identity.fields, ...site.fields, ...toggles.fields };

const { multiLanguage, maintenanceMode } = toggles.fields.features.fields;

/** Visitors need not know how staff sign in or are notified. */
export const PUBLIC_SETTINGS_FIELDS = {
  ...SETTINGS_FIELDS,
  features: { ...toggles.fields.features, fields: { multiLanguage, maintenanceMode } },
};

export type Settings<Media = string> = ValuesOf<typeof SETTINGS_FIELDS, Media> & {
  updatedAt: string;
};
export type Features = Settings['features'];
