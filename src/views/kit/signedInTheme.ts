import { defineConfig, mergeConfigs } from '@chakra-ui/react';
import {
  badgeRecipe,
  dialogSlotRecipe,
  drawerSlotRecipe,
  menuSlotRecipe,
  nativeSelectSlotRecipe,
  skeletonRecipe,
  tabsSlotRecipe,
} from '@chakra-ui/react/theme';
import { mustExist } from '../../domain/mustExist';
import { CONTROL, system, TOUCH } from './theme';

const chakra = defineConfig({
  theme: {
    recipes: { badge: badgeRecipe, skeleton: skeletonRecipe },
    slotRecipes: {
      dialog: dialogSlotRecipe,
      drawer: drawerSlotRecipe,
      menu: menuSlotRecipe,
      nativeSelect: nativeSelectSlotRecipe,
      tabs: tabsSlotRecipe,
    },
  },
});

const amana = defineConfig({
  theme: {
    slotRecipes: {
      nativeSelect: {
        slots: nativeSelectSlotRecipe.slots,
        variants: {
          size: { md: { root: { '--select-field-height': `sizes.${TOUCH}` }, field: { textStyle: 'md' } } },
          variant: { outline: { field: CONTROL } },
        },
      },
    },
  },
});

// A second system would work out every token again, which takes a slow phone long. The first looks up a recipe only
// when it is used, so it can be given more.
const { recipes, slotRecipes } = mergeConfigs(chakra, amana).theme ?? {};
const theme = mustExist(system._config.theme);
Object.assign(theme, { recipes: { ...theme.recipes, ...recipes }, slotRecipes });

/** The same theme, with the recipes that no visitor needs. Its global styles are on the page already. */
export const signedInSystem = { ...system, _global: [] };
