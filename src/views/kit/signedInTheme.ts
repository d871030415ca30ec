import { createSystem, defineConfig } from '@chakra-ui/react';
import {
  badgeRecipe,
  dialogSlotRecipe,
  drawerSlotRecipe,
  menuSlotRecipe,
  nativeSelectSlotRecipe,
  skeletonRecipe,
  tabsSlotRecipe,
} from '@chakra-ui/react/theme';
import { CONTROL, FIRST_PAGE, TOUCH } from './theme';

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

/** The same theme, with the recipes that no visitor needs. It arrives with the shell. */
export const signedInSystem = createSystem(...FIRST_PAGE, chakra, amana);
