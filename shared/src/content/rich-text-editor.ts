import { Extension, Mark, type AnyExtension, type Extensions } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { isLink } from './links';
import { cleanPastedHtml } from './pasted-html';

function scriptMark(tag: 'sub' | 'sup'): Mark {
  return Mark.create({
    name: tag,
    parseHTML: () => [{ tag }],
    renderHTML: () => [tag, 0],
  });
}

/** Tiptap's own code mark throws away any other mark on its text, links included. */
function keepingOtherMarks(extension: AnyExtension): AnyExtension {
  return extension instanceof Mark && extension.name === 'code'
    ? extension.extend({ excludes: '' })
    : extension;
}

/** The Tiptap set-up of every rich-text editor. It holds all that the sanitiser lets through. */
export function richTextExtensions(): Extensions {
  const basics = StarterKit.extend({
    addExtensions() {
      return (this.parent?.() ?? []).map(keepingOtherMarks);
    },
  });
  return [
    basics.configure({
      heading: { levels: [2, 3, 4] },
      link: {
        openOnClick: false,
        defaultProtocol: 'https',
        isAllowedUri: (url) => isLink(url),
        HTMLAttributes: { target: null, rel: null },
      },
      // It would add an empty paragraph to a text that was only opened.
      trailingNode: false,
    }),
    // Inline, so that an image can be a link.
    Image.configure({ inline: true }),
    TableKit,
    scriptMark('sub'),
    scriptMark('sup'),
    Extension.create({ name: 'cleanPaste', transformPastedHTML: cleanPastedHtml }),
  ];
}
