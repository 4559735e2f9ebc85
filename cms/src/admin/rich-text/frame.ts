import type { StrapiTheme } from '@strapi/design-system';
import { styled } from 'styled-components';

function color(name: keyof StrapiTheme['colors']): (props: { theme: object }) => string {
  return ({ theme }) => (theme as StrapiTheme).colors[name];
}

/** The panel resets every element's style, so the text gets its own. */
export const Frame = styled.div<{ $invalid: boolean }>`
  border: 1px solid ${(props): string => color(props.$invalid ? 'danger600' : 'neutral200')(props)};
  border-radius: 4px;

  &:focus-within {
    border-color: ${color('primary600')};
  }

  .tiptap {
    min-height: 22rem;
    max-height: 60vh;
    overflow: auto;
    padding: 1.6rem;
    color: ${color('neutral800')};
    font-size: 1.5rem;
    line-height: 1.6;
    outline: none;

    > * + * {
      margin-top: 1.2rem;
    }
    h2,
    h3,
    h4,
    th,
    strong {
      font-weight: 600;
    }
    h2 {
      font-size: 2.1rem;
    }
    h3 {
      font-size: 1.8rem;
    }
    em {
      font-style: italic;
    }
    sub,
    sup {
      font-size: 0.75em;
      vertical-align: revert;
    }
    ul,
    ol {
      padding-left: 2.4rem;
      list-style: revert;
    }
    a {
      color: ${color('primary600')};
      text-decoration: underline;
    }
    blockquote {
      padding-left: 1.2rem;
      border-left: 3px solid ${color('neutral300')};
    }
    code {
      font-family: monospace;
    }
    img {
      display: inline-block;
      max-width: 100%;
      height: auto;
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.6rem 1rem;
      border: 1px solid ${color('neutral200')};
      text-align: left;
    }
    th,
    .selectedCell {
      background: ${color('neutral100')};
    }
    .ProseMirror-selectednode {
      outline: 2px solid ${color('primary600')};
    }
  }
`;
