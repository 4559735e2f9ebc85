import type { StrapiApp } from '@strapi/strapi/admin';
import type { ComponentType } from 'react';
import { RICH_TEXT_FIELD } from '@mihenk/shared/content/attributes';
import { addWayBack, applyBrand, LOGO, THEME } from './brand';
import { ChoiceInput } from './choices';
import { LAB_CATEGORY_INPUT, LabCategoryInput } from './lab-category';
import { describeColumns, describeFields } from './layouts';
import { followSiteLanguage } from './language';
import { explainKeptMedia } from './kept-media';
import { addPreviewLink } from './preview-link';
import { guardSaves } from './saves/guard-saves';
import { leaveForOurSignIn } from './sign-in';
import { trimContentManager, trimScreens } from './trim';
import { TRANSLATIONS } from './texts/translations';

export default {
  config: {
    locales: ['tr', 'en'],
    translations: TRANSLATIONS,
    auth: { logo: LOGO },
    menu: { logo: LOGO },
    theme: THEME,
    tutorials: false,
    notifications: { releases: false },
  },

  register(app: StrapiApp): void {
    followSiteLanguage();
    applyBrand();
    addWayBack(app);
    trimScreens(app);
    leaveForOurSignIn(app);
    explainKeptMedia(app);
    app.addFields({ type: 'enumeration', Component: ChoiceInput as ComponentType });
    app.addFields({ type: LAB_CATEGORY_INPUT, Component: LabCategoryInput as ComponentType });
    app.customFields.register({
      name: RICH_TEXT_FIELD,
      type: 'richtext',
      intlLabel: { id: 'mihenk.richText', defaultMessage: 'Rich text' },
      intlDescription: { id: 'mihenk.richText', defaultMessage: 'Rich text' },
      components: {
        Input: async () => {
          const { RichTextInput } = await import('./rich-text/rich-text-input');
          return { default: RichTextInput as unknown as ComponentType };
        },
      },
    });
  },

  bootstrap(app: Pick<StrapiApp, 'getPlugin' | 'registerHook'>): void {
    app.registerHook('Admin/CM/pages/EditView/mutate-edit-view-layout', describeFields);
    app.registerHook('Admin/CM/pages/ListView/inject-column-in-table', describeColumns);
    trimContentManager(app);
    guardSaves(app);
    addPreviewLink(app);
  },
};
