import { useStrapiApp } from '@strapi/strapi/admin';
import type { Editor } from '@tiptap/core';
import type { ComponentType, ReactElement } from 'react';
import { SERVER } from '@mihenk/shared/urls';

interface Asset {
  url: string;
  alternativeText?: string | null;
  width?: number | null;
  height?: number | null;
}

type MediaLibraryDialog = ComponentType<{
  allowedTypes: string[];
  onSelectAssets(assets: Asset[]): void;
  onClose(): void;
}>;

/** The panel reaches files through its own prefix, which visitors cannot. */
function publicAddress(url: string): string {
  const start = url.indexOf(`${SERVER.uploads}/`);
  return start < 0 ? url : url.slice(start);
}

export function ImagePicker({ editor, onDone }: { editor: Editor; onDone(): void }): ReactElement {
  const Dialog = useStrapiApp(
    'ImagePicker',
    (app) => app.components['media-library'],
  ) as MediaLibraryDialog;

  function insert(assets: Asset[]): void {
    const images = assets.map(({ url, alternativeText, width, height }) => ({
      type: 'image',
      attrs: { src: publicAddress(url), alt: alternativeText ?? '', width, height },
    }));
    editor.chain().focus().insertContent(images).run();
    onDone();
  }

  return <Dialog allowedTypes={['images']} onSelectAssets={insert} onClose={onDone} />;
}
