import { Button } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';

/** Any button that is not the main action of its screen. */
export function QuietButton(props: ComponentProps<typeof Button>): ReactNode {
  return <Button variant="outline" colorPalette="gray" {...props} />;
}
