import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

// prettier-ignore
const colors: Record<string, MantineColorsTuple> = {
  blue: ['#edf4fb', '#d8e8f7', '#b1d0ee', '#83b4e3', '#5798d7', '#327fc9', '#186dbd', '#0b5cad', '#094b8e', '#083b6f'],
  gray: ['#f6f8fa', '#eef1f5', '#dfe4ea', '#d0d7e0', '#b6c0cc', '#8492a3', '#566578', '#3f4e61', '#25374b', '#0b1f33'],
  red: ['#fef3f2', '#fee4e2', '#fecdca', '#fda29b', '#f97066', '#f04438', '#d92d20', '#b42318', '#912018', '#7a271a'],
};

const fontFamily = "'IBM Plex Sans Variable', system-ui, sans-serif";

export const theme = createTheme({
  colors,
  black: '#0b1f33',
  primaryShade: 7,
  fontFamily,
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontSizes: { xs: '0.8125rem' },
  headings: {
    fontFamily,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.25' },
      h2: { fontSize: '1rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  components: {
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Button: { styles: { root: { fontWeight: 500 } } },
    // The style sheet draws the asterisk, which keeps it out of the label's text.
    InputWrapper: {
      defaultProps: {
        withAsterisk: false,
        inputWrapperOrder: ['label', 'input', 'error', 'description'],
      },
    },
    Menu: {
      defaultProps: {
        position: 'bottom-end',
        shadow: 'md',
        withInitialFocusPlaceholder: false,
        transitionProps: { duration: 0 },
      },
    },
  },
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-error': 'var(--mantine-color-red-7)',
    '--mantine-color-placeholder': '#667588',
    '--mantine-color-default-border': 'var(--mantine-color-gray-3)',
  },
});
