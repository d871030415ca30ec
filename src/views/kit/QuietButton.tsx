import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Any button that is not the main action of its screen. */
export function QuietButton(props: ButtonProps): ReactNode {
  return <Button variant="outline" colorPalette="gray" {...props} />;
}
