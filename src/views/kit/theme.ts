import { createSystem, defineConfig } from '@chakra-ui/react';
import { defaultBaseConfig } from '@chakra-ui/react/preset-base';
import {
  animationStyles,
  breakpoints,
  buttonRecipe,
  globalCss,
  headingRecipe,
  inputRecipe,
  keyframes,
  layerStyles,
  semanticTokens,
  spinnerRecipe,
  textStyles,
  tokens,
} from '@chakra-ui/react/theme';

// Chakra's default system would add 30 kB to the first page. A component needs its recipe listed: here if a visitor
// sees it, and otherwise in signedInTheme.ts.
const chakra = defineConfig({
  preflight: true,
  // Chrome before 99 would drop every rule in a layer.
  disableLayers: !('CSSLayerBlockRule' in globalThis),
  globalCss,
  theme: {
    breakpoints,
    keyframes,
    tokens,
    semanticTokens,
    textStyles,
    layerStyles,
    animationStyles,
    recipes: {
      button: buttonRecipe,
      heading: headingRecipe,
      input: inputRecipe,
      spinner: spinnerRecipe,
    },
  },
});

const STEPS = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950];

const values = (colours: Record<string, string>): Record<string, { value: string }> =>
  Object.fromEntries(Object.entries(colours).map(([name, value]) => [name, { value }]));

const scale = (colours: string): Record<string, { value: string }> =>
  values(Object.fromEntries(colours.split(' ').map((colour, index) => [String(STEPS[index]), colour])));

/** 44 px for a finger. From `md` up, a table's buttons are smaller. */
export const TOUCH = '11';
export const CONTROL = { bg: 'bg', borderColor: 'gray.400' };

const amana = defineConfig({
  globalCss: {
    html: { colorPalette: 'green', bg: 'bg.subtle' },
    '*': { _motionReduce: { animationDuration: '0s !important', transitionDuration: '0s !important' } },
    'a:focus-visible': { outline: '2px solid', outlineOffset: '2px', borderRadius: 'xs' },
  },
  theme: {
    tokens: {
      fonts: values({ body: 'Inter, system-ui, sans-serif', heading: 'Inter, system-ui, sans-serif' }),
      colors: {
        green: scale('#eef7f2 #dcefe4 #b9dfca #8cc8aa #58a985 #2f8b66 #187052 #0f5a42 #0b4533 #083527 #04211a'),
        gray: scale('#f8f6f2 #f1eee8 #e5e1d8 #d2cdc2 #958f83 #777165 #5a554c #44403a #2c2925 #1c1a17 #0f0e0c'),
      },
    },
    semanticTokens: {
      colors: {
        fg: values({ DEFAULT: '{colors.gray.900}', error: '{colors.red.700}' }),
        green: values({ solid: '{colors.green.700}', focusRing: '{colors.green.600}', border: '{colors.green.300}' }),
        gray: values({ border: '{colors.gray.300}', focusRing: '{colors.green.600}' }),
        red: values({ solid: '{colors.red.700}', border: '{colors.red.300}' }),
      },
      radii: values({ l1: '{radii.md}', l2: '{radii.lg}', l3: '{radii.xl}' }),
    },
    layerStyles: {
      card: { value: { bg: 'bg', borderWidth: '1px', borderColor: 'border', borderRadius: 'l3' } },
    },
    recipes: {
      button: {
        base: { fontWeight: 'semibold' },
        variants: {
          size: {
            md: { h: TOUCH, minW: TOUCH, _icon: { width: '4.5', height: '4.5' } },
            sm: { h: { base: TOUCH, md: '9' }, minW: { base: TOUCH, md: '9' }, px: '3' },
          },
        },
      },
      // Under 16 px, iOS zooms the page when a field takes focus.
      input: {
        variants: {
          size: { md: { textStyle: 'md', '--input-height': `sizes.${TOUCH}` } },
          variant: { outline: CONTROL },
        },
      },
    },
  },
});

export const system = createSystem(defaultBaseConfig, chakra, amana);
