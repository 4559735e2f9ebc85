import { LinkButton } from '@strapi/design-system';
import { useQueryParams, type StrapiApp } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { uidOf } from '@mihenk/shared/content/attributes';
import { items } from '@mihenk/shared/content/lists/items';
import { SERVER } from '@mihenk/shared/urls';
import { useText } from './rich-text/use-text';

function PreviewLink(): ReactElement | null {
  const text = useText();
  const { slug, id } = useParams();
  const [{ query }] = useQueryParams<{ plugins?: { i18n?: { locale?: string } } }>();
  if (slug !== uidOf(items) || !id || id === 'create') return null;
  const language = query.plugins?.i18n?.locale === 'en' ? 'en' : 'tr';
  return (
    <LinkButton
      href={`${SERVER.preview}/items/${id}?language=${language}`}
      target="_blank"
      variant="tertiary"
      fullWidth
    >
      {text('preview')}
    </LinkButton>
  );
}

export function addPreviewLink(app: Pick<StrapiApp, 'getPlugin'>): void {
  app
    .getPlugin('content-manager')
    ?.injectComponent('editView', 'right-links', { name: 'preview', Component: PreviewLink });
}
